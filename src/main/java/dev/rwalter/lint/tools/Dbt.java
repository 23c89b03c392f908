package dev.rwalter.lint.tools;

import dev.rwalter.ast.Identifier;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.script.Placeholder;
import dev.rwalter.text.MappedText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One file as dbt runs it. {@code this} and {@code ref()} are a model's name; {@code config()} may define its sink, its
 * settings and its hooks. The schema and any settings in YAML are not known.
 */
public final class Dbt implements Jinja.Expressions {
    private static final Pattern REF = Pattern.compile("ref\\(\\s*+['\"]([^'\"\\n]{1,255}+)['\"]\\s*+\\)");
    private static final List<String> SETTINGS = List.of(Server.MAX_PARALLELISM, Server.SINK_DECOUPLE);

    private final Source source;
    private final String model;
    private final Map<String, String> aliases;
    private final Map<String, JinjaExpression> config = new HashMap<>();
    private final List<MappedText> preHooks = new ArrayList<>();
    private final List<MappedText> postHooks = new ArrayList<>();
    private final Set<String> namesUsed = new LinkedHashSet<>();
    private boolean hasRivalConfigs;

    /** {@code aliases} has those of the models so far, and gains this one's. */
    Dbt(Source source, Map<String, String> aliases) {
        this.source = source;
        this.model = modelOf(source.name());
        this.aliases = aliases;
    }

    public static String modelOf(String path) {
        return MigrationOrder.nameOf(path).replaceFirst("(?i)\\.sql$", "");
    }

    /** The models that dbt builds before it runs a file. */
    public static List<String> references(String text) {
        return text.indexOf('{') >= 0 && text.contains("ref(")
                ? REF.matcher(text)
                        .results()
                        .map(ref -> ref.group(1))
                        .distinct()
                        .toList()
                : List.of();
    }

    /** Returns a path that sorts so that a project's models come before its macros and analyses. */
    public static String withModelsFirst(Path file, String path) {
        for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
            if (folder.endsWith("models") && Files.exists(folder.resolveSibling("dbt_project.yml"))) {
                return folder.getParent() + "//" + folder.relativize(file);
            }
        }
        return path;
    }

    @Override
    public @Nullable String render(JinjaExpression expression, boolean inMacro) {
        String text = expression.text();
        Matcher ref = REF.matcher(text);
        if (expression.isCallOf("config")) {
            expression.entries().forEach(this::configure);
            return "";
        } else if (ref.lookingAt()) {
            return name(ref.group(1), text.substring(ref.end()));
        }
        return !inMacro && expression.firstWord().equals("this") ? name(model, text.substring("this".length())) : null;
    }

    /** Puts the hooks around the file's own sections, and what dbt does before them. */
    List<Section> withHooks(List<Section> body, UnaryOperator<MappedText> render) {
        List<Section> before =
                List.copyOf(preHooks).stream().map(render).map(Section::of).toList();
        List<Section> after =
                List.copyOf(postHooks).stream().map(render).map(Section::of).toList();
        if (config.isEmpty() && namesUsed.isEmpty() && before.isEmpty() && after.isEmpty()) {
            return body;
        }
        List<Ddl> setUp = new ArrayList<>();
        namesUsed.forEach(name -> setUp.add(new Ddl.MayExist(name)));
        SETTINGS.forEach(name -> setUp.add(new Ddl.SetVariable(name, value(name))));
        List<Section> sections = new ArrayList<>(List.of(Section.of(setUp)));
        // A pre-hook may find the sink of an earlier run, and may drop it.
        Stream.of(before, body).filter(part -> !part.isEmpty()).forEach(part -> {
            sections.add(Section.of(definition()));
            sections.addAll(part);
        });
        sections.addAll(after);
        return sections;
    }

    private void configure(String key, JinjaExpression value) {
        switch (key.replace('-', '_')) {
            case "pre_hook", "sql_header" -> addHooks(value, preHooks);
            case "post_hook" -> addHooks(value, postHooks);
            default -> hasRivalConfigs |= config.put(key, value) != null;
        }
        // Only a model's name is sure to be the only one in every schema.
        aliases.put(model, config.containsKey("alias") && !config.containsKey("schema") ? value("alias") : model);
    }

    private static void addHooks(JinjaExpression value, List<MappedText> hooks) {
        for (JinjaExpression hook : value.items()) {
            hook.entries().getOrDefault("sql", hook).string().ifPresent(hooks::add);
        }
    }

    private List<Ddl> definition() {
        if (!value("materialized").equals("sink") || !config.containsKey("connector")) {
            return List.of();
        }
        List<Option> options = new ArrayList<>(List.of(Option.of("connector", value("connector"))));
        JinjaExpression parameters = config.get("connector_parameters");
        Map<String, JinjaExpression> entries = parameters == null ? Map.of() : parameters.entries();
        entries.forEach((key, value) -> options.add(Option.of(key.toLowerCase(Locale.ROOT), value.constant())));
        if (entries.isEmpty()) {
            options.add(Option.of(Placeholder.fresh(), ""));
        }
        JinjaExpression connector = config.get("connector");
        return List.of(new Ddl.CreateSink(
                QualifiedName.of(nameOf(model)),
                Ddl.IfExists.FAIL,
                null,
                Ddl.Upstreams.UNKNOWN,
                options,
                source.locate(connector.template().originalStart(connector.start()))));
    }

    private String value(String key) {
        JinjaExpression value = config.get(key);
        return value == null || hasRivalConfigs ? Placeholder.fresh() : value.constant();
    }

    private @Nullable String name(String ofModel, String attribute) {
        String name = nameOf(ofModel);
        String sql = new Identifier(name).toSql();
        boolean isOwnName = (attribute.equals(".identifier") || attribute.equals(".name")) && sql.equals(name);
        if (!attribute.isEmpty() && !isOwnName) {
            return null;
        }
        namesUsed.add(name);
        return sql;
    }

    private String nameOf(String ofModel) {
        String name = aliases.getOrDefault(ofModel, ofModel);
        return name.isEmpty() ? Placeholder.fresh() : name;
    }
}
