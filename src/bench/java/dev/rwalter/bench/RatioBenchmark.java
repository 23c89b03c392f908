package dev.rwalter.bench;

import static dev.rwalter.bench.ScalingBenchmark.median;

import java.util.function.Supplier;

/**
 * The time for one statement, as a multiple of Druid's. JMH runs its benchmarks minutes apart, and a shared machine's speed can
 * halve in that time. Here they take turns every few milliseconds.
 */
public final class RatioBenchmark {
    private static final int CALLS = 20_000;
    private static final int WARM_UP_ROUNDS = 200;
    private static final int ROUNDS = 500;

    /** Keeps each result, so that the compiler cannot drop the work. */
    static Object result = "";

    private RatioBenchmark() {}

    public static void main(String[] args) {
        ParseBenchmark work = new ParseBenchmark();
        double[] parse = new double[ROUNDS];
        double[] validate = new double[ROUNDS];
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            double druid = time(work::druid);
            parse[Math.max(round, 0)] = time(work::parse) / druid;
            validate[Math.max(round, 0)] = time(work::validate) / druid;
        }
        System.out.printf(
                "Times Druid's parse: parse %.2f, parse and validate %.2f%n", median(parse), median(validate));
    }

    private static long time(Supplier<Object> work) {
        long start = System.nanoTime();
        for (int i = 0; i < CALLS; i++) {
            result = work.get();
        }
        return System.nanoTime() - start;
    }
}
