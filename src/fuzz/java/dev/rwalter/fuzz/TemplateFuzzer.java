package dev.rwalter.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import dev.rwalter.lint.History;
import dev.rwalter.testing.Invariants;
import java.util.List;

/** Joins pieces of every tool's syntax, which random text seldom gets right, in any order. */
public final class TemplateFuzzer {
    private static final List<String> PIECES =
            List.of(("{{|}}|{{-|-}}|{%|%}|{%-|-%}|{#|#}|${|}|{|$A|:a|:'a'|'|\"|\"\"\"|(|)|[|]|,|=|:|;|\n|\\| |.|a|1"
                            + "|if a|else|endif|for a in b|endfor|set a = 1|set a|endset|raw|endraw|macro m(a)|endmacro|m()"
                            + "|this|ref('a')|{{ config(|) }}|materialized='sink'|connector='kafka'|connector_parameters=|pre_hook=|post_hook=|alias="
                            + "|\\set a|\\gset|\\gexec|\\if|\\endif|COPY t FROM stdin;|\\."
                            + "|\n--changeset a:1| endDelimiter:| context:a|\n--rollback |/* liquibase rollback|*/|\n--ignoreLines:1|\nGO\n"
                            + "|\n-- +goose Down|\n-- +goose StatementEnd|-- rw-alter: ignore syntax-error"
                            + "|ALTER SINK |ALTER FRAGMENT | SET PARALLELISM | CONNECTOR WITH ('topic' = | RENAME TO |CREATE SINK ")
                    .split("\\|"));

    private TemplateFuzzer() {}

    public static void fuzzerTestOneInput(FuzzedDataProvider data) {
        StringBuilder script = new StringBuilder();
        for (int i = 0; i < 60 && data.remainingBytes() > 0; i++) {
            script.append(data.pickValue(PIECES));
        }
        Invariants.ofScript(script.toString(), History.PARTIAL);
    }
}
