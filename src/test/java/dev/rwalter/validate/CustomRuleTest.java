package dev.rwalter.validate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.SinkClause.OwnerTo;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.InMemoryCatalog;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.lint.Linter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CustomRuleTest {
    private static final Rule NO_RENAME = Rule.custom("no-rename", Severity.ERROR);
    private static final String RENAME = "ALTER SINK a RENAME TO b";

    private final Validator.Builder builder = Validator.builder().rule(NO_RENAME, context -> {
        if (context.statement().clause() instanceof RenameTo rename) {
            context.report(rename.name(), "sinks keep their names").help("create another");
        }
    });

    @Test
    void reportsLikeAnyOther() {
        assertThat(builder.build().validate(RENAME))
                .extracting(Diagnostic::toString, Diagnostic::help)
                .containsExactly(
                        tuple("<sql>:1:24: error[no-rename]: sinks keep their names", Optional.of("create another")));
        assertThat(builder.severity(NO_RENAME, Severity.INFO).build().validate(RENAME))
                .extracting(Diagnostic::severity)
                .containsExactly(Severity.INFO);
        assertThat(builder.disable(NO_RENAME).build().validate(RENAME)).isEmpty();
    }

    @Test
    void listsTheConnectionsAndSecretsThatABatchCreates() {
        List<String> seen = new ArrayList<>();
        Validator validator = Validator.builder()
                .rule(NO_RENAME, context -> {
                    for (ObjectKind kind : List.of(ObjectKind.CONNECTION, ObjectKind.SECRET)) {
                        context.catalog().names(kind).forEach(name -> seen.add(name.toSql()));
                    }
                })
                .build();

        validator.validateAll("CREATE CONNECTION c WITH (type = 'kafka'); CREATE SECRET k AS 'x'; " + RENAME);

        assertThat(seen).containsExactly("public.c", "public.k");
    }

    @Test
    void canBeSuppressed() {
        Linter linter = Linter.builder().validator(builder.build()).build();

        assertThat(linter.check(RENAME + "; -- rw-alter: ignore no-rename").diagnostics())
                .isEmpty();
        assertThat(linter.check("-- rw-alter: ignore no-rename\nSELECT 1").diagnostics())
                .extracting(Diagnostic::message)
                .containsExactly("there is no `no-rename` to ignore here");
    }

    @Test
    void itsErrorDoesNotStopTheStatementFromBeingApplied() {
        assertThat(builder.build().validateAll("CREATE SINK a FROM t; " + RENAME + "; ALTER SINK a OWNER TO u"))
                .extracting(Diagnostic::rule)
                .containsExactly(NO_RENAME, Rule.UNKNOWN_OBJECT);
    }

    @Test
    void readsTheStateAndFixes() {
        Validator validator = Validator.builder()
                .rule(Rule.custom("billing-owner", Severity.WARNING), context -> {
                    if (context.statement() instanceof AlterSink alter
                            && alter.clause() instanceof OwnerTo owner
                            && context.isKnown(owner.user())
                            && !owner.user().text().equals("billing")
                            && context.catalog()
                                    .sink(alter.name())
                                    .value()
                                    .orElseThrow()
                                    .properties()
                                    .containsValue("pay")) {
                        context.report(owner.user(), "wrong owner").replaceWith("billing");
                    }
                })
                .build();
        String sql = "CREATE SINK a FROM t WITH (topic = 'pay'); ALTER SINK a OWNER TO ${x}; ALTER SINK a OWNER TO ";

        assertThat(Linter.builder().validator(validator).build().fix(sql + "ann"))
                .isEqualTo(sql + "billing");
    }

    @Test
    void itsTextShowsNoPasswordAndNoControlCharacter() {
        Validator validator = Validator.builder()
                .disable(Rule.UNDOCUMENTED)
                .rule(
                        NO_RENAME,
                        context -> context.report(
                                context.statement(),
                                "\n" + context.statement().clause().toSql()))
                .build();

        assertThat(validator.validate("ALTER SINK a CONNECTOR WITH (password = 'hunter2')"))
                .extracting(Diagnostic::message)
                .containsExactly("<U+000A>CONNECTOR WITH (password = ***)");
        assertThat(validator.validate("ALTER SINK a SET CONFIG (a = 'hunt', pssword = 'hunter2', user = 'anne')"))
                .filteredOn(finding -> finding.rule().equals(NO_RENAME))
                .extracting(Diagnostic::message)
                .containsExactly("<U+000A>SET CONFIG (a = ***, pssword = ***, user = 'anne')");
    }

    @Test
    void needsANameOfItsOwn() {
        assertThatIllegalArgumentException().isThrownBy(() -> Rule.custom("No Rename", Severity.ERROR));
        assertThatIllegalArgumentException().isThrownBy(() -> Rule.custom("left-paused", Severity.ERROR));
        assertThatIllegalArgumentException().isThrownBy(() -> builder.rule(Rule.LEFT_PAUSED, context -> {}));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.rule(Rule.custom("no-rename", Severity.INFO), context -> {}));
    }

    @Test
    void listsTheNamesOfTheCatalogAndOfEarlierStatements() {
        List<String> seen = new ArrayList<>();
        Catalog catalog = InMemoryCatalog.builder()
                .sink("old.a", "kafka")
                .sink("gone", "kafka")
                .user("ann")
                .setting("timezone", "UTC")
                .build();
        Validator validator = Validator.builder()
                .rule(NO_RENAME, context -> {
                    for (ObjectKind kind : List.of(ObjectKind.SINK, ObjectKind.RELATION, ObjectKind.USER)) {
                        context.catalog().names(kind).forEach(name -> seen.add(name.toSql()));
                    }
                    context.catalog().setting("timezone").ifPresent(seen::add);
                })
                .build();

        validator.validateAll(
                "ALTER SCHEMA old RENAME TO s; DROP SINK gone; CREATE SINK b FROM unseen; CREATE TABLE t (); DROP USER postgres; "
                        + RENAME,
                catalog);

        assertThat(seen).containsExactly("public.b", "s.a", "public.t", "ann", "root", "rwadmin", "UTC");
    }

    @Test
    void itsTextShowsNoStandIn() {
        Validator validator = Validator.builder()
                .rule(
                        NO_RENAME,
                        context -> context.report(
                                context.statement(), context.statement().toSql()))
                .build();

        assertThat(Linter.builder()
                        .validator(validator)
                        .build()
                        .check("ALTER SINK ${x}_out RENAME TO b")
                        .diagnostics())
                .extracting(Diagnostic::message)
                .containsExactly("ALTER SINK ${...}_out RENAME TO b");
    }
}
