package dev.rwalter.ddl;

import dev.rwalter.ast.Identifier;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ddl.Ddl.Upstreams;
import dev.rwalter.text.Placeholder;
import dev.rwalter.text.Tokenizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the relations that a definition reads: the names after FROM and JOIN, but not those of its own WITH queries. */
final class QueryReader {
    private static final List<String> AFTER_FROM_LIST =
            List.of("WHERE", "GROUP", "HAVING", "ORDER", "LIMIT", "WINDOW", "UNION", "EXCEPT", "INTERSECT", "EMIT");
    private static final List<String> QUERY_STARTS = List.of("SELECT", "WITH", "VALUES");
    private static final Set<String> READ_FIRST_ARGUMENT = Set.of("tumble", "hop");
    private static final Set<String> READ_NOTHING = Set.of("generate_series", "unnest", "now", "range");

    /** What is known inside one pair of brackets. */
    private static final class Level {
        /** False in a function's arguments, where FROM may be part of {@code extract(year FROM day)}. */
        boolean isQuery;

        boolean inFromList;
        boolean inWithList;
        boolean expectsRelation;

        /** The WITH query that is being defined, which until its end does not hide a relation of that name. */
        @Nullable
        String withQuery;
    }

    private final Tokenizer tokens;
    private final boolean mayBeTemplated;
    private final Deque<Level> outer = new ArrayDeque<>(2);
    private final List<QualifiedName> names = new ArrayList<>(2);
    private final Set<String> withQueries = new HashSet<>();
    private Level level = new Level();
    private boolean isComplete = true;

    private QueryReader(Tokenizer tokens, boolean mayBeTemplated) {
        this.tokens = tokens;
        this.mayBeTemplated = mayBeTemplated;
        level.isQuery = true;
    }

    static Upstreams read(Tokenizer tokens, boolean mayBeTemplated) {
        QueryReader reader = new QueryReader(tokens, mayBeTemplated);
        while (!tokens.atEnd()) {
            reader.next();
        }
        return new Upstreams(List.copyOf(reader.names), reader.isComplete);
    }

    private void next() {
        if (level.expectsRelation && tokens.isName() && !tokens.is("LATERAL") && !tokens.isAny(QUERY_STARTS)) {
            relation();
            return;
        } else if (tokens.is("DISTINCT") && tokens.accept("DISTINCT", "FROM")) {
            return;
        }
        if (tokens.is('(')) {
            open();
        } else if (tokens.is(')') && !outer.isEmpty()) {
            level = outer.pop();
        } else if (tokens.is(',')) {
            level.expectsRelation = level.inFromList;
            endWithQuery();
        } else if (tokens.kind() != Tokenizer.Kind.STRING) {
            keyword();
        }
        tokens.advance();
    }

    private void open() {
        Level inner = new Level();
        inner.expectsRelation = inner.inFromList = inner.isQuery = level.expectsRelation;
        level.expectsRelation = false;
        outer.push(level);
        level = inner;
    }

    private void keyword() {
        if (tokens.isAny(QUERY_STARTS)) {
            endWithQuery();
            level.isQuery |= tokens.is("SELECT");
            level.inWithList = tokens.is("WITH") && beginsWithList();
            level.inFromList = level.expectsRelation = false;
        } else if (level.isQuery && (tokens.is("FROM") || tokens.is("JOIN") || tokens.is("TABLE"))) {
            level.inFromList = level.expectsRelation = true;
        } else if (level.inFromList && tokens.isAny(AFTER_FROM_LIST)) {
            level.inFromList = false;
        } else if (level.inWithList && level.withQuery == null && tokens.isName() && !tokens.is("RECURSIVE")) {
            level.withQuery = tokens.folded();
        }
        isComplete &= !(mayBeTemplated && Placeholder.isIn(tokens.text()));
    }

    /** WITH also begins a list of options, and is part of {@code WITH TIME ZONE}. */
    private boolean beginsWithList() {
        Tokenizer next = tokens.copy().advance();
        return next.isName() && !next.is("TIME") && !next.is("ORDINALITY");
    }

    private void endWithQuery() {
        if (level.withQuery != null) {
            withQueries.add(level.withQuery);
            level.withQuery = null;
        }
    }

    private void relation() {
        QualifiedName name = Names.read(tokens);
        String last = name.last().text();
        boolean isCall = tokens.is('(');
        level.expectsRelation = false;
        if (isCall && READ_FIRST_ARGUMENT.contains(last)) {
            open();
            level.expectsRelation = true;
            tokens.advance();
        } else if (isCall) {
            isComplete &= READ_NOTHING.contains(last);
        } else if (name.parts().size() > 1 || !withQueries.contains(last)) {
            names.add(name);
            for (Identifier part : name.parts()) {
                isComplete &= !Placeholder.isIn(part.text());
            }
        }
    }
}
