package dev.rwalter.validate.rules;

/**
 * The function of one rule. It keeps no state, since all threads share it. It is no interface because a call through one is
 * slower, and every statement makes about ten such calls.
 */
abstract class Check {
    abstract void check(StatementContext context, Reporter reporter);
}
