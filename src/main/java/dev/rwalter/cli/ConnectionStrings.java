package dev.rwalter.cli;

import dev.rwalter.text.Masking;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Keeps a password that is given in the wrong place from being quoted back in an error. */
final class ConnectionStrings {
    private ConnectionStrings() {}

    /** Whether a text has a password after its key, or in the form {@code user:password@host}. */
    private static boolean hasPassword(String text) {
        // Most arguments have neither character, and a short run should not compile a pattern for nothing.
        return (text.contains("=") || text.contains("@"))
                && text.matches("(?is).*((password|passwd|pwd)\\s*=|:[^/\\\\]*@|://.*@).*");
    }

    /** Returns the values, or refuses one that is a JDBC URL or has a password, without repeating it. */
    static List<String> withoutPasswords(List<String> values) {
        for (String value : values) {
            if (hasPassword(value) || value.startsWith("jdbc:")) {
                throw new UsageException("a URL or a password stands where it does not belong; give it to --url");
            }
        }
        return values;
    }

    /** Returns picocli's message about a wrong call, with nothing in it that may be a password. */
    static String describe(CommandLine.ParameterException failure, String[] args) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof CommandLine.UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            // Whatever follows an unknown option may be its value.
            String option = unmatched.getUnmatched().get(0);
            return "Unknown option: '" + (option.startsWith("--") ? option.split("=", 2)[0] : option.substring(0, 2))
                    + "'";
        }
        // The message may quote any part of any argument.
        boolean mayLeak =
                Stream.of(args).anyMatch(arg -> hasPassword(arg) || arg.contains("://") || arg.startsWith("--var"));
        return mayLeak ? message.replaceAll("(?s)'(?!--[a-z-]+').*'", Masking.MASK) : message;
    }
}
