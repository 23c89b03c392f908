package dev.rwalter.validate.internal;

/** How an error ends if the server takes the statement. No other error has the word "accepts". */
final class Harm {
    static final String STOPS_SINK = "; the server accepts it, and the sink then fails";
    static final String STOPS_CLUSTER =
            "; the server accepts it, and the whole cluster then stays in recovery and refuses writes";

    private Harm() {}
}
