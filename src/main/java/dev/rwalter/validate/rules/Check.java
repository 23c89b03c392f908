package dev.rwalter.validate.rules;

/** The function of one rule. It keeps no state, since all threads share it. */
interface Check {
    void check(StatementContext context, Reporter reporter);
}
