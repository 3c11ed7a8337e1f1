// Who the person at this browser is to the server.

import { token, useData } from "../server.js";

/** @import { About, Loaded, Person } from "../types.js" */

/** A bot's token if one was typed. A guest gives a secret pass instead, which outlives the tab. @param {About} about */
export function personsToken({ admitsGuests }) {
  if (token("bot") || !admitsGuests) return token("bot");
  if (!localStorage.getItem("pass")) {
    const secret = Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0"));
    localStorage.setItem("pass", `guest_${secret.join("")}`);
  }
  return localStorage.getItem("pass") ?? "";
}

/** @type {(about: About) => Loaded<Person>} */
export const usePerson = (about) => useData(personsToken(about) && "/person", false, personsToken(about));
