package dev.rwalter.lint;

import static dev.rwalter.text.Display.code;
import static java.util.Objects.requireNonNull;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.jdbc.JdbcCatalog;
import dev.rwalter.lint.tools.ScriptReader;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.state.State;
import dev.rwalter.text.TextFile;
import dev.rwalter.validate.Validator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks scripts as {@code rw-alter check} does: it finds the ALTER statements among the others, and judges each by
 * what the statements before it did. Immutable and thread-safe; no call affects another.
 *
 * <p>Nothing here throws for bad SQL or a bad file. A path that is missing or unreadable is listed in
 * {@link Report#failures()}, and the other files are still checked.
 */
public final class Linter {
    /** What a linter was told about how to judge scripts. */
    record Settings(
            Validator.Settings validator,
            Catalog catalog,
            State.Start start,
            History history,
            Placeholders placeholders,
            Map<String, String> variables) {
        /** A variable may be a password. */
        @Override
        public String toString() {
            return "Settings";
        }
    }

    private final @Nullable Validator validator;
    private final Settings settings;
    private final List<Path> context;
    private final Globs exclusions;
    private final Globs unordered;

    private Linter(Builder builder) {
        validator = builder.validator;
        Validator.Settings rules =
                validator().orElseGet(() -> Validator.builder().build()).settings();
        settings = new Settings(
                rules,
                builder.user == null ? rules.catalog() : asUser(rules.catalog(), builder.user),
                new State.Start(builder.history == History.COMPLETE, builder.searchPath, builder.user),
                builder.history,
                builder.placeholders,
                Map.copyOf(builder.variables));
        context = List.copyOf(builder.context);
        exclusions = new Globs(List.copyOf(builder.exclusions));
        unordered = new Globs(List.copyOf(builder.unordered));
    }

    private static Catalog asUser(Catalog catalog, String user) {
        if (catalog instanceof JdbcCatalog cluster) {
            return cluster.forSession(user, Map.of());
        } else if (catalog.user(user).isMissing()) {
            throw new IllegalArgumentException("the catalog has no user " + code(user));
        }
        return catalog;
    }

    /** Starts with a default validator and {@link History#PARTIAL}. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts with this linter's settings. */
    public Builder toBuilder() {
        Builder builder = new Builder().history(settings.history()).placeholders(settings.placeholders());
        builder.validator = validator;
        builder.searchPath = settings.start().searchPath();
        builder.user = settings.start().user();
        builder.variables.putAll(settings.variables());
        builder.context.addAll(context);
        builder.exclusions.addAll(exclusions.globs());
        builder.unordered.addAll(unordered.globs());
        return builder;
    }

    /** Returns the validator that it was given; nothing if it uses the default one. */
    public Optional<Validator> validator() {
        return Optional.ofNullable(validator);
    }

    /** Checks the text of one script. */
    public Report check(String sql) {
        return project(List.of(SqlFile.of(Source.of(sql).name(), sql))).check();
    }

    /** Checks text as if it were a file of that name, which may exclude it or make it a down migration. */
    public Report check(String name, String sql) {
        return project(named(name, sql)).check();
    }

    /**
     * Checks files, and folders searched for {@code *.sql}, {@code *.psql}, {@code *.pgsql}, {@code *.ddl} and
     * {@code *.sql.j2}. They are checked in the order that their names give; where the names give none, no order is
     * assumed. An ALTER in a folder's YAML, XML, Python, shell, Terraform or other {@code *.sql.*} files is counted as
     * not checked.
     */
    public Report check(Path... paths) {
        return project(paths).check();
    }

    /**
     * Parses the ALTER SINK and ALTER FRAGMENT statements of a script, and runs no rule. There is a result for each, in
     * the order of the text, and one for each mistake that may hide one. A statement with a placeholder has no tree.
     */
    public List<ParseResult> parse(String name, String sql) {
        ScriptReader tools = new ScriptReader(settings.variables(), List.of());
        return FileParser.parse(tools.render(name, TextFile.of(sql).text(), settings.placeholders()));
    }

    /** Returns a script's text with every safe fix applied, and nothing else changed. */
    public String fix(String sql) {
        SqlFile script = SqlFile.of(Source.of(sql).name(), sql);
        FixedFile change = new FixLoop(project(List.of(script))).findFixes().get(script);
        return change == null ? sql : change.after().textWithMark();
    }

    /**
     * Applies every safe fix to the files, and reports what remains. Each file is replaced atomically, and keeps its
     * encoding, byte order mark, line ends, owner, permissions and symbolic links. One that cannot, or that has bytes
     * which are not valid in its encoding, is left alone and listed in {@link Report#failures()}. So is one with hard links. A file
     * without an access control list may gain its folder's default one.
     */
    public Report fix(Path... paths) {
        return new FixLoop(project(paths)).fix();
    }

    /** Checks the files as they are, and adds the {@link Report#diff()} that {@link #fix(Path...)} would apply. */
    public Report preview(Path... paths) {
        return new FixLoop(project(paths)).preview();
    }

    /** Checks text as {@link #check(String, String)} does, and adds the {@link Report#diff()} of its safe fixes. */
    public Report preview(String name, String sql) {
        return new FixLoop(project(named(name, sql))).preview();
    }

    private List<SqlFile> named(String name, String sql) {
        return exclusions.match(name) ? List.of() : List.of(SqlFile.of(name, sql));
    }

    private Project project(Path[] paths) {
        Set<String> failures = new LinkedHashSet<>();
        return project(FileFinder.find(List.of(paths), exclusions, unordered, failures), failures);
    }

    private Project project(List<SqlFile> texts) {
        return project(new FileFinder.Found(texts, List.of()), new LinkedHashSet<>());
    }

    private Project project(FileFinder.Found scripts, Set<String> failures) {
        Map<Path, List<SqlFile>> contextFiles = new LinkedHashMap<>();
        for (Path path : context) {
            contextFiles.put(path, FileFinder.findContext(path, unordered, failures));
        }
        FileTexts texts = new FileTexts();
        return new Project(settings, FileOrder.of(scripts, contextFiles, settings.history(), texts), texts, failures);
    }

    /** Gathers a linter's settings. Not thread-safe. */
    public static final class Builder {
        private @Nullable Validator validator;
        private Placeholders placeholders = Placeholders.ALLOWED;
        private History history = History.PARTIAL;
        private List<String> searchPath = List.of();
        private @Nullable String user;
        private final Map<String, String> variables = new HashMap<>();
        private final List<Path> context = new ArrayList<>();
        private final List<Globs.Glob> exclusions = new ArrayList<>();
        private final List<Globs.Glob> unordered = new ArrayList<>();

        private Builder() {}

        /** Sets the target, the levels and the declared keys. Its catalog answers for what the scripts leave alone. */
        public Builder validator(Validator validator) {
            this.validator = requireNonNull(validator, "validator");
            return this;
        }

        /** Says how much of the past the scripts show. */
        public Builder history(History history) {
            this.history = requireNonNull(history, "history");
            return this;
        }

        /** Says whether the scripts are templates, as they are by default. Context files always may be. */
        public Builder placeholders(Placeholders placeholders) {
            this.placeholders = requireNonNull(placeholders, "placeholders");
            return this;
        }

        /**
         * Sets the search_path with which each session starts, as a tool's default schema or a connection's options give it.
         * It wins over that of the catalog and of a snapshot. Each argument is the exact name of a schema, or {@code $user},
         * or several of those with commas between them.
         *
         * @throws IllegalArgumentException if there is no name, or one is empty, or there are more than 100
         */
        public Builder searchPath(String... schemas) {
            List<String> names = Stream.of(String.join(",", schemas).split(",", -1))
                    .map(name -> name.strip().replaceFirst("^\"(.*)\"$", "$1"))
                    .map(name -> name.equals("$user") ? Server.USER_SCHEMA : name)
                    .toList();
            if (names.contains("") || names.size() > Server.LONGEST_SEARCH_PATH) {
                throw new IllegalArgumentException(
                        "a search_path has 1 to " + Server.LONGEST_SEARCH_PATH + " names, as in `sales,public`");
            }
            searchPath = names;
            return this;
        }

        /**
         * Names the user who will run the scripts, exactly as the server stores the name. It is whom {@code "$user"} on the
         * search_path stands for. With a catalog that knows the owners, as a {@link JdbcCatalog} does and an
         * {@code InMemoryCatalog} can, a sink that this user may not alter gives a {@link Rule#NOT_OWNER}.
         *
         * @throws IllegalArgumentException if the name is empty
         */
        public Builder runAs(String user) {
            if (user.isEmpty()) {
                throw new IllegalArgumentException("a user's name cannot be empty");
            }
            this.user = user;
            return this;
        }

        /**
         * Gives the value of the placeholders <code>${name}</code>, {@code $name}, {@code :name}, <code>{{ name }}</code>
         * and <code>{{ var("name") }}</code>, until a script sets that variable itself. Findings point at the placeholder,
         * and no fix touches it.
         */
        public Builder variable(String name, String value) {
            variables.put(requireNonNull(name, "name"), requireNonNull(value, "value"));
            return this;
        }

        /**
         * Adds a file or folder of DDL that is applied first and not reported on. It is read anew for each call. A checked
         * file that lies in such a folder keeps its place in the folder's order.
         */
        public Builder context(Path path) {
            context.add(requireNonNull(path, "path"));
            return this;
        }

        /**
         * Leaves out the files and folders that match a glob. One without a {@code /} matches a name at any depth; one
         * with it matches from the working folder, or from a folder that is being checked. One that begins with {@code /}
         * matches from the working folder, or as an absolute path.
         *
         * @throws IllegalArgumentException if it is not a valid glob
         */
        public Builder exclude(String glob) {
            return exclude(Path.of(""), glob);
        }

        /**
         * Like {@link #exclude(String)}, with another folder in the place of the working one.
         *
         * @throws IllegalArgumentException if it is not a valid glob
         */
        public Builder exclude(Path base, String glob) {
            exclusions.add(Globs.Glob.of(base, glob));
            return this;
        }

        /**
         * Takes the files and folders that match a glob out of every history, whatever their names suggest. Each of them is still
         * checked, and may have run at any time. That also holds for a file of the context, unless it is a snapshot. The glob is
         * read as by {@link #exclude(String)}.
         *
         * @throws IllegalArgumentException if it is not a valid glob
         */
        public Builder unordered(String glob) {
            return unordered(Path.of(""), glob);
        }

        /**
         * Like {@link #unordered(String)}, with another folder in the place of the working one.
         *
         * @throws IllegalArgumentException if it is not a valid glob
         */
        public Builder unordered(Path base, String glob) {
            unordered.add(Globs.Glob.of(base, glob));
            return this;
        }

        /**
         * Returns the linter, which later changes to this builder do not reach.
         *
         * @throws IllegalArgumentException if the catalog shows that the user of {@link #runAs} does not exist
         */
        public Linter build() {
            return new Linter(this);
        }
    }
}
