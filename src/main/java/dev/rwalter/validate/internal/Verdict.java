package dev.rwalter.validate.internal;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.engine.Release;
import java.util.List;

/**
 * What the rules made of one statement.
 *
 * @param diagnostics at the severities that the rules gave them
 * @param refused whether the server refuses the statement, so that it changes nothing
 * @param minimumRelease the oldest release that has all that it uses
 */
public record Verdict(List<Diagnostic> diagnostics, boolean refused, Release minimumRelease) {}
