#!/bin/sh
# Times the whole command beside a hello-world jar and beside Squawk. Needs hyperfine and squawk on the PATH.
set -eu
cd "$(dirname "$0")/../.."
work=target/whole-process
mkdir -p $work
./rw-alter --version

echo 'class Hello { public static void main(String[] args) { System.out.println("hello"); } }' >$work/Hello.java
javac -d $work $work/Hello.java
jar --create --file $work/hello.jar --main-class Hello -C $work Hello.class
hyperfine --shell=none --warmup 5 --runs 40 "java -jar $work/hello.jar" './rw-alter check examples/V3__tune_for_peak.sql'

# Writes DDL of at least $1 bytes in which one statement in fifty is an ALTER. With $2 = 0 it has no sinks, and so is
# PostgreSQL's.
script() {
  awk -v size="$1" -v sinks="$2" 'BEGIN {
    for (i = 0; written < size; i++) {
      if (i % 50 == 48 && sinks)
        sql = "CREATE SINK out_" i " FROM orders_" i - 4 " WITH (connector = \047kafka\047, topic = \047orders\047) FORMAT UPSERT ENCODE JSON;"
      else if (i % 50 == 49)
        sql = sinks ? "ALTER SINK out_" i - 1 " CONNECTOR WITH (properties.batch.size = \04765536\047);" : "ALTER TABLE orders_" i - 1 " OWNER TO loader;"
      else if (i % 2 == 0)
        sql = "-- The orders of one shop.\nCREATE TABLE IF NOT EXISTS orders_" i " (\n  id BIGINT PRIMARY KEY,\n  region TEXT NOT NULL DEFAULT \047none\047,\n  amount NUMERIC(12, 2),\n  placed_at TIMESTAMP WITH TIME ZONE\n);"
      else
        sql = "CREATE MATERIALIZED VIEW revenue_" i " AS\nSELECT region, sum(amount) AS total, count(*) AS orders FROM orders_" i - 1 "\nWHERE amount > 0 AND region <> \047test\047 GROUP BY region;"
      print sql
      written += length(sql) + 1
    }
  }'
}
script 50000000 1 >$work/risingwave-50MB.sql
script 10000000 0 >$work/postgres-10MB.sql

# Squawk needs a gigabyte for 50 MB, so it gets less: compare bytes a second.
# Two rules are off so that it prints nothing.
JDK_JAVA_OPTIONS=-Xmx256m hyperfine --shell=none --warmup 1 --runs 10 "./rw-alter check $work/risingwave-50MB.sql" \
  "squawk --exclude=prefer-robust-stmts,require-timeout-settings $work/postgres-10MB.sql"
