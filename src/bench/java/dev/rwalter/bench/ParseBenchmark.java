package dev.rwalter.bench;

import com.alibaba.druid.sql.dialect.postgresql.parser.PGSQLStatementParser;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.InMemoryCatalog;
import dev.rwalter.parser.AlterParser;
import dev.rwalter.validate.Validator;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import net.sf.jsqlparser.parser.CCJSqlParserUtil;
import net.sf.jsqlparser.parser.ParseException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The time for one statement. No peer knows ALTER SINK, so they parse ALTER TABLE in the same shape. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(3)
@State(Scope.Benchmark)
public class ParseBenchmark {
    private static final int CLAUSES = 15;
    private static final int MISTAKES = 4;

    private final Validator validator = Validator.builder().build();

    // Not final, so that the compiler cannot fold them.
    String theirs = "ALTER TABLE s1 RENAME TO s2";
    String ours = "ALTER SINK s1 RENAME TO s2";
    String[] everyClause = {
        "ALTER SINK s1 OWNER TO loader",
        "ALTER SINK s1 SET SCHEMA exports",
        "ALTER SINK sales.s1 RENAME TO s2",
        "ALTER SINK s1 SWAP WITH s2",
        "ALTER SINK s1 SET PARALLELISM = 4",
        "ALTER SINK s1 SET BACKFILL_PARALLELISM TO ADAPTIVE DEFERRED",
        "ALTER SINK s1 SET SINK_RATE_LIMIT = 1000",
        "ALTER SINK s1 SET RESOURCE_GROUP = 'nightly'",
        "ALTER SINK s1 RESET RESOURCE_GROUP",
        "ALTER SINK s1 SET STREAMING_ENABLE_UNALIGNED_JOIN TO true",
        "ALTER SINK s1 SET CONFIG (streaming.developer.chunk_size = 128)",
        "ALTER SINK s1 RESET CONFIG (streaming.developer.chunk_size)",
        "ALTER SINK s1 CONNECTOR WITH (properties.batch.size = '65536', properties.enable.idempotence = true)",
        "ALTER FRAGMENT 21, 22, 23 SET PARALLELISM = 2",
        "ALTER FRAGMENT 21 SET BACKFILL_RATE_LIMIT = 250"
    };
    String[] mistakes = {
        "ALTER SINK s1 RENAME s2",
        "ALTER SINK s1 SET PARALELISM = 4",
        "ALTER SINK s1 SET SINK_RATE_LIMIT = 'fast'",
        "ALTER SINK s1 CONNECTOR WITH (properties.batch.size = '1024'"
    };

    private final Catalog thousandSinks = thousandSinks();

    private static Catalog thousandSinks() {
        InMemoryCatalog.Builder catalog = InMemoryCatalog.builder();
        for (int i = 0; i < 1000; i++) {
            catalog.sink("sink_" + i, "kafka");
        }
        return catalog.build();
    }

    public static void main(String[] args) throws IOException {
        org.openjdk.jmh.Main.main(new String[] {ParseBenchmark.class.getName()});
    }

    @Benchmark
    public Object druid() {
        return new PGSQLStatementParser(theirs).parseStatement();
    }

    @Benchmark
    public Object jsqlparser() throws ParseException {
        return CCJSqlParserUtil.newParser(theirs).Statement();
    }

    @Benchmark
    public Object parse() {
        return AlterParser.parse(ours);
    }

    @Benchmark
    public Object validate() {
        return validator.validate(ours);
    }

    @Benchmark
    public Object completeEverySink() {
        return validator.complete("ALTER SINK ", 11, thousandSinks);
    }

    @Benchmark
    public Object completeKey() {
        return validator.complete("ALTER SINK sink_7 CONNECTOR WITH (properties.", 45, thousandSinks);
    }

    /** The time that each of two threads takes, with one validator between them. */
    @Benchmark
    @Threads(2)
    public Object validateOnTwoThreads() {
        return validator.validate(ours);
    }

    @Benchmark
    @OperationsPerInvocation(CLAUSES)
    public void parseEveryClause(Blackhole results) {
        parseAll(everyClause, results);
    }

    @Benchmark
    @OperationsPerInvocation(CLAUSES)
    public void validateEveryClause(Blackhole results) {
        for (String sql : everyClause) {
            results.consume(validator.validate(sql));
        }
    }

    @Benchmark
    @OperationsPerInvocation(MISTAKES)
    public void parseMistakes(Blackhole results) {
        parseAll(mistakes, results);
    }

    private static void parseAll(String[] statements, Blackhole results) {
        for (String sql : statements) {
            results.consume(AlterParser.parse(sql));
        }
    }
}
