package dev.rwalter.assertj;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.lint.Linter;
import dev.rwalter.validate.RuleContext;
import dev.rwalter.validate.Validator;
import java.util.List;

/** Makes a validator that reports the statements which a report otherwise only counts, so that a failure can show them. */
final class UnknownsListed {
    private static final Rule UNKNOWN_FRAGMENT = Rule.custom("fragment-not-known", Severity.INFO);
    private static final List<Rule> COUNTED =
            List.of(Rule.UNVERIFIED_SINK, Rule.UNCHECKED_STATEMENT, Rule.EMBEDDED_STATEMENT);

    private UnknownsListed() {}

    /** Returns the linter's validator with those rules on. */
    static Validator from(Linter linter) {
        Validator.Builder builder = Validator.builder();
        linter.validator().map(Validator::settings).ifPresent(settings -> {
            settings.target().ifPresent(builder::target);
            builder.catalog(settings.catalog());
            settings.alterableKeys()
                    .forEach((connector, keys) -> builder.alterable(connector, keys.toArray(String[]::new)));
            settings.customRules().forEach(builder::rule);
            settings.levels()
                    .forEach((rule, level) -> level.ifPresentOrElse(
                            severity -> builder.severity(rule, severity), () -> builder.disable(rule)));
        });
        COUNTED.forEach(rule -> builder.severity(rule, Severity.INFO));
        return builder.rule(UNKNOWN_FRAGMENT, UnknownsListed::reportFragments).build();
    }

    private static void reportFragments(RuleContext context) {
        if (context.statement() instanceof AlterFragment alter) {
            alter.ids().stream()
                    .filter(id -> !context.isKnown(id)
                            || context.catalog().fragment(id.value()).value().isEmpty())
                    .findFirst()
                    .ifPresent(id -> context.report(id, "the fragment " + context.quote(id) + " is not known"));
        }
    }
}
