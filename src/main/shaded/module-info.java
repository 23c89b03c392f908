/** The module of the shaded jar: that of the plain one, without ANTLR, which is inside. */
module dev.rwalter {
    requires transitive java.sql;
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
