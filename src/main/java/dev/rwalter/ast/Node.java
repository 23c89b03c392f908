package dev.rwalter.ast;

/** A part of a statement, or a whole one. */
public sealed interface Node
        permits Statement,
                Clause,
                Identifier,
                QualifiedName,
                FragmentId,
                Parallelism,
                RateLimit,
                ResourceGroup,
                Option,
                OptionKey,
                OptionValue {
    /**
     * Returns this node as the server takes it: keywords in upper case, {@code =} rather than {@code TO}, quotes only
     * where needed, and no {@code ;}. A statement's SQL parses back to an equal tree, whatever its names and values
     * hold. Unlike {@code toString()}, it shows passwords.
     */
    String toSql();
}
