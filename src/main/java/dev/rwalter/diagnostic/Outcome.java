package dev.rwalter.diagnostic;

/** What the server would do with a statement because of one finding. A later version may bring more. */
public enum Outcome {
    /** It returns an error, and changes nothing. */
    REFUSED,
    /** It accepts the statement, and the sink then fails. */
    STOPS_SINK,
    /** It accepts the statement, and the whole cluster then stops: it stays in recovery, its checkpoints hang, or a node crashes. */
    STOPS_CLUSTER
}
