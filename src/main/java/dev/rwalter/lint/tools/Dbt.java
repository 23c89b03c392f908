package dev.rwalter.lint.tools;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.Identifier;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.ddl.Ddl.IfExists;
import dev.rwalter.diagnostic.Location;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.script.Directive;
import dev.rwalter.script.Event.Effect;
import dev.rwalter.script.Section;
import dev.rwalter.text.MappedText;
import dev.rwalter.text.Placeholder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One file as dbt runs it. {@code this} and {@code ref()} are a model's name, and {@code config()} may define its sink, its
 * settings and its hooks. The model's schema and any settings in YAML are not known.
 */
final class Dbt {
    private static final Pattern REF = Pattern.compile("ref\\([\\s\\h]*+['\"]([^'\"\\n]{1,255}+)['\"][\\s\\h]*+\\)");
    private static final List<String> WITHOUT_OUTPUT = List.of("log", "print");
    private static final List<String> SETTINGS = List.of(Server.MAX_PARALLELISM, Server.SINK_DECOUPLE);

    /** The file as a whole, or one arm of a Jinja branch in it. */
    private static final class Arm {
        final @Nullable Arm outer;

        /** What the {@code config()} calls directly in this arm set. A key that an arm inside it sets has no value here. */
        final Map<String, Optional<JinjaExpression>> config = new HashMap<>();

        Arm(@Nullable Arm outer) {
            this.outer = outer;
        }

        Optional<JinjaExpression> get(String key) {
            Arm arm = this;
            while (arm.outer != null && !arm.config.containsKey(key)) {
                arm = arm.outer;
            }
            return arm.config.getOrDefault(key, Optional.empty());
        }

        String value(String key) {
            return get(key).map(JinjaExpression::constant).orElseGet(Placeholder::fresh);
        }
    }

    /** A tag that opens, divides or closes a block, or else a hook, together with the arm that follows or holds it. */
    private record Item(
            Arm arm, @Nullable Directive tag, @Nullable MappedText hook, boolean isPostHook) {}

    private final Source source;
    private final String model;
    private final Map<String, String> aliases;
    private final Arm file = new Arm(null);
    private final List<Item> items = new ArrayList<>();
    private final Set<String> namesUsed = new LinkedHashSet<>();
    private Arm arm = file;
    private String ownName;
    private boolean hasConfig;

    /** {@code aliases} has the name of each model that was read so far, and gains this one's. */
    Dbt(Source source, Map<String, String> aliases) {
        String name = FileNames.nameOf(source.name());
        boolean hasExtension = name.toLowerCase(Locale.ROOT).endsWith(".sql");
        this.source = source;
        this.model = hasExtension ? name.substring(0, name.length() - ".sql".length()) : name;
        this.ownName = model;
        this.aliases = aliases;
    }

    /** Returns what a Jinja expression prints, or null if dbt gives it no meaning. */
    @Nullable
    String render(JinjaExpression expression, boolean inMacro) {
        String text = expression.text();
        Matcher ref = REF.matcher(text);
        if (expression.isCallOf("config")) {
            expression.entries().forEach(this::configure);
            return "";
        } else if (WITHOUT_OUTPUT.stream().anyMatch(expression::isCallOf)) {
            return "";
        } else if (ref.lookingAt()) {
            return name(aliases.getOrDefault(ref.group(1), ref.group(1)), text.substring(ref.end()));
        }
        return !inMacro && expression.firstWord().equals("this")
                ? name(ownName, text.substring("this".length()))
                : null;
    }

    /** Takes the next tag of the file. */
    void follow(Directive tag) {
        if (arm.outer != null && (tag.closesBlock() || tag.beginsNextArm())) {
            arm = arm.outer;
        }
        if (tag.opensBlock() || tag.beginsNextArm()) {
            arm = new Arm(arm);
        }
        if (tag != Directive.INCLUDE) {
            items.add(new Item(arm, tag, null, false));
        }
    }

    /** Puts what dbt itself does, and the hooks, around the file's own sections. */
    List<Section> withHooks(List<Section> body, UnaryOperator<MappedText> render) {
        List<Item> inFile = List.copyOf(items);
        List<Section> preHooks = hasConfig ? inBranches(inFile, item -> !item.isPostHook(), render) : List.of();
        List<Section> postHooks = hasConfig ? inBranches(inFile, Item::isPostHook, render) : List.of();
        if (!hasConfig && namesUsed.isEmpty()) {
            return body;
        }
        List<Section> sections = new ArrayList<>();
        namesUsed.forEach(name -> sections.add(new Effect(new Ddl.MayExist(name, false))));
        if (file.value("materialized").equals("sink")) {
            sections.add(new Effect(new Ddl.MayExist(orStandIn(ownName), true)));
        }
        // A pre-hook may find the sink of an earlier run, and may drop it.
        // So the sink is defined both before and after the pre-hooks.
        sections.addAll(definition(file));
        sections.addAll(preHooks);
        sections.addAll(sink(file));
        sections.addAll(inBranches(hasConfig ? inFile : List.of(), item -> false, render));
        sections.addAll(body);
        sections.addAll(postHooks);
        SETTINGS.forEach(name -> sections.add(new Effect(new Ddl.SetVariable(name, null))));
        return sections;
    }

    /** Repeats the file's branches. Each arm with a {@code config()} of its own defines the sink, and runs its chosen hooks. */
    private List<Section> inBranches(List<Item> all, Predicate<Item> isChosen, UnaryOperator<MappedText> render) {
        List<Section> sections = new ArrayList<>();
        for (Item item : all) {
            if (item.tag() != null) {
                sections.add(item.tag());
                boolean beginsConfiguredArm =
                        !item.tag().closesBlock() && !item.arm().config.isEmpty();
                sections.addAll(beginsConfiguredArm ? definition(item.arm()) : List.of());
            } else if (isChosen.test(item)) {
                sections.add(new Section.Sql(render.apply(requireNonNull(item.hook()))));
            }
        }
        return sections;
    }

    private void configure(String key, JinjaExpression value) {
        hasConfig = true;
        String name = key.replace('-', '_');
        if (name.equals("pre_hook") || name.equals("sql_header") || name.equals("post_hook")) {
            for (JinjaExpression hook : value.items()) {
                hook.entries()
                        .getOrDefault("sql", hook)
                        .string()
                        .ifPresent(sql -> items.add(new Item(arm, null, sql, name.equals("post_hook"))));
            }
            return;
        }
        arm.config.put(key, Optional.of(value));
        for (Arm outer = arm.outer; outer != null; outer = outer.outer) {
            outer.config.put(key, Optional.empty());
        }
        // With a schema of its own, a model may share its alias with another.
        // Only the name of its file is sure to be unique.
        ownName = file.config.containsKey("alias") && !file.config.containsKey("schema") ? file.value("alias") : model;
        aliases.put(model, ownName);
    }

    /** Returns the session settings and the sink of the model, as they are configured in an arm. */
    private List<Section> definition(Arm in) {
        List<Section> sections = new ArrayList<>();
        SETTINGS.forEach(name -> sections.add(new Effect(new Ddl.SetVariable(name, in.value(name)))));
        sections.addAll(sink(in));
        return sections;
    }

    private List<Section> sink(Arm in) {
        JinjaExpression connector = in.get("connector").orElse(null);
        if (connector == null || !in.value("materialized").equals("sink")) {
            return List.of();
        }
        List<Option> options = new ArrayList<>(List.of(Option.of("connector", connector.constant())));
        Map<String, JinjaExpression> entries =
                in.get("connector_parameters").map(JinjaExpression::entries).orElse(Map.of());
        entries.forEach(
                (key, value) -> options.add(Option.of(orStandIn(key.toLowerCase(Locale.ROOT)), value.constant())));
        if (entries.isEmpty()) {
            options.add(Option.of(Placeholder.fresh(), ""));
        }
        String name = orStandIn(ownName);
        Location origin = source.locate(connector.template().originalStart(connector.start()));
        return List.of(
                new Effect(new Ddl.MayExist(name, true)),
                new Effect(new Ddl.CreateSink(
                        QualifiedName.of(name), IfExists.FAIL, null, Ddl.Upstreams.UNKNOWN, options, origin)));
    }

    /** Returns the SQL for a model's name, or null if the attribute after the model prints something else. */
    private @Nullable String name(String ofModel, String attribute) {
        String name = orStandIn(ofModel);
        String sql = new Identifier(name).toSql();
        boolean isOwnName = (attribute.equals(".identifier") || attribute.equals(".name")) && sql.equals(name);
        if (!attribute.isEmpty() && !isOwnName) {
            return null;
        }
        namesUsed.add(name);
        return sql;
    }

    private static String orStandIn(String name) {
        return name.isEmpty() ? Placeholder.fresh() : Placeholder.ifUnsendable(name);
    }
}
