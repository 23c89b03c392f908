package dev.rwalter.validate.rules;

import dev.rwalter.ast.Node;
import dev.rwalter.ast.Statement;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.engine.Release;
import dev.rwalter.text.Display;
import dev.rwalter.text.Placeholder;
import dev.rwalter.validate.Finding;
import dev.rwalter.validate.RuleContext;
import org.jspecify.annotations.Nullable;

/** What a user's rule sees of a statement. Such a rule may put anything into its texts, so passwords are masked in them. */
public final class CustomRuleContext implements RuleContext {
    /** The one implementation of {@link Finding}. */
    public final class MaskedFinding implements Finding {
        private final FindingBuilder finding;

        private MaskedFinding(FindingBuilder finding) {
            this.finding = finding;
        }

        @Override
        public Finding help(String help) {
            finding.help(mask(help));
            return this;
        }

        @Override
        public Finding replaceWith(String sql) {
            finding.replaceWith(sql);
            return this;
        }
    }

    private final StatementContext context;
    private final Reporter reporter;

    /** Most statements have no finding, so these wait for the first. */
    private @Nullable HiddenValues hiddenValues;

    CustomRuleContext(Rule rule, StatementContext context) {
        this.context = context;
        this.reporter = new Reporter(rule, context);
    }

    @Override
    public Statement statement() {
        return context.statement();
    }

    @Override
    public Catalog catalog() {
        return context.catalog();
    }

    @Override
    public Release release() {
        return context.release();
    }

    @Override
    public boolean isKnown(Node node) {
        return context.isKnown(node);
    }

    @Override
    public String quote(Node node) {
        return context.quote(node);
    }

    @Override
    public Finding report(Node node, String message) {
        return new MaskedFinding(reporter.report(node, mask(message)));
    }

    private String mask(String text) {
        if (hiddenValues == null) {
            hiddenValues = new HiddenValues(context.clause());
        }
        return Display.printable(Placeholder.shown(hiddenValues.mask(text)));
    }
}
