package agon.http;

/** Answers a request with an error status. A handler may throw it. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;

    public Refusal(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    public static Refusal notFound(String message) {
        return new Refusal(404, message);
    }

    public Response response() {
        Response response = Response.error(status, String.valueOf(getMessage()));
        return status == 401 ? response.header("WWW-Authenticate", "Bearer") : response;
    }
}
