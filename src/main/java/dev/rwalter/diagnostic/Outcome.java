package dev.rwalter.diagnostic;

/** What the server would do with a statement because of one finding. A later version may bring more. */
public enum Outcome {
    /** It returns an error, and changes nothing. */
    REFUSED,
    /** It accepts the statement, and the sink then fails. */
    STOPS_SINK,
    /** It accepts the statement, and the whole cluster then stays in recovery and refuses writes. */
    STOPS_CLUSTER
}
