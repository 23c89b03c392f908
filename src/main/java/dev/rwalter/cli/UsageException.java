package dev.rwalter.cli;

/** A wrong call, or input that cannot be read. Its message is all that the user sees. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UsageException(String message) {
        super(message, null, false, false);
    }
}
