package dev.rwalter.diagnostic;

import java.util.Locale;

/** How much a finding matters, from least to most. */
public enum Severity {
    /** Worth knowing. */
    INFO,
    /** The statement runs, but does harm or nothing. */
    WARNING,
    /** The server refuses the statement, or takes it and the sink then breaks. The message says which. */
    ERROR;

    /** Returns the name in lower case, as reports print it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
