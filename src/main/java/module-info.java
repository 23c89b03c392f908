/** Parses and validates RisingWave's {@code ALTER SINK} and {@code ALTER FRAGMENT} statements. */
module dev.rwalter {
    requires transitive java.sql;
    requires org.antlr.antlr4.runtime;
    requires static com.fasterxml.jackson.core;
    requires static info.picocli;
    requires static org.assertj.core;
    requires static org.jspecify;

    exports dev.rwalter.assertj;
    exports dev.rwalter.ast;
    exports dev.rwalter.catalog;
    exports dev.rwalter.diagnostic;
    exports dev.rwalter.engine;
    exports dev.rwalter.jdbc;
    exports dev.rwalter.lint;
    exports dev.rwalter.parser;
    exports dev.rwalter.validate;
}
