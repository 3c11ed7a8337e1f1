package agon.job;

/**
 * A worker's request that a coordinator show that it is running. The answer is the same record, sealed as a proof.
 *
 * @param worker names the queue for the answer
 * @param nonce a random text that is used only once
 */
public record Challenge(String worker, String nonce) {}
