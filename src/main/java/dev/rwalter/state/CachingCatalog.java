package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.Coverage;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Asks the user's catalog each question once, and names the method if it answers null. Thread-safe if that catalog is. */
public final class CachingCatalog implements Catalog {
    private record Question(String method, Object argument) {}

    final Catalog catalog;
    private final Map<Question, Object> answers = new ConcurrentHashMap<>();

    private boolean isFrozen;

    private CachingCatalog(Catalog catalog) {
        this.catalog = catalog;
    }

    public static Catalog of(Catalog catalog) {
        return catalog.equals(Catalog.unknown()) ? catalog : new CachingCatalog(catalog);
    }

    /** Keeps the answers that it has, and adds no more. */
    void freeze() {
        isFrozen = true;
    }

    @Override
    public Lookup<SinkFacts> sink(QualifiedName name) {
        return ask("sink", name, catalog::sink);
    }

    @Override
    public Lookup<RelationKind> relation(QualifiedName name) {
        return ask("relation", name, catalog::relation);
    }

    @Override
    public Lookup<String> schema(String name) {
        return ask("schema", name, catalog::schema);
    }

    @Override
    public Lookup<String> user(String name) {
        return ask("user", name, catalog::user);
    }

    @Override
    public Lookup<FragmentFacts> fragment(long id) {
        return ask("fragment", id, catalog::fragment);
    }

    @Override
    public Lookup<String> secret(QualifiedName name) {
        return ask("secret", name, catalog::secret);
    }

    @Override
    public Lookup<ConnectionFacts> connection(QualifiedName name) {
        return ask("connection", name, catalog::connection);
    }

    @Override
    public Optional<List<QualifiedName>> upstreams(QualifiedName relation) {
        return ask("upstreams", relation, catalog::upstreams);
    }

    @Override
    public Optional<List<QualifiedName>> connectionsOf(QualifiedName relation) {
        return ask("connectionsOf", relation, catalog::connectionsOf);
    }

    @Override
    public Optional<String> schemaOwner(String schema) {
        return ask("schemaOwner", schema, catalog::schemaOwner);
    }

    @Override
    public List<Long> fragmentIds() {
        return ask("fragmentIds", "", none -> catalog.fragmentIds());
    }

    @Override
    public Optional<String> sessionUser() {
        return ask("sessionUser", "", none -> catalog.sessionUser());
    }

    @Override
    public Optional<Boolean> isSuperuser(String user) {
        return ask("isSuperuser", user, catalog::isSuperuser);
    }

    @Override
    public boolean isAdmin(String user) {
        return ask("isAdmin", user, catalog::isAdmin);
    }

    @Override
    public Optional<String> setting(String name) {
        return ask("setting", name, catalog::setting);
    }

    @Override
    public List<QualifiedName> names(ObjectKind kind) {
        return ask("names", kind, catalog::names);
    }

    @Override
    public Coverage coverage() {
        return ask("coverage", "", none -> catalog.coverage());
    }

    @SuppressWarnings("unchecked") // Each method has one type of answer.
    private <A, T> T ask(String method, A argument, Function<A, T> call) {
        Question question = new Question(method, requireNonNull(argument));
        Object answer = answers.get(question);
        if (answer == null) {
            // No lock is held while the user's code runs.
            answer = requireNonNull(
                    call.apply(argument),
                    () -> "Catalog." + method + " of " + catalog.getClass().getName() + " returned null");
            if (!isFrozen) {
                answers.put(question, answer);
            }
        }
        return (T) answer;
    }
}
