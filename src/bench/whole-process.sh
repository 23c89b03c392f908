#!/bin/sh
# Times the whole command beside a hello-world class, and beside the commit that is named. Needs hyperfine.
set -eu
cd "$(dirname "$0")/../.."
work=target/whole-process
rm -rf $work
mkdir -p $work/other
git archive "${1:?name a commit to compare with}" | tar -xm -C $work/other
$work/other/rw-alter --version
./rw-alter --version

echo 'class Hello { public static void main(String[] args) { System.out.println("hello"); } }' >$work/Hello.java
javac -d $work $work/Hello.java
small=examples/V3__tune_for_peak.sql
hyperfine --shell=none --warmup 5 --runs 40 "java -cp $work Hello" "./rw-alter check $small" "$work/other/rw-alter check $small"

# 50 MB of DDL in which one statement in fifty is an ALTER, and all others are a CREATE.
awk 'BEGIN {
  for (i = 0; written < 50000000; i++) {
    if (i % 50 == 48)
      sql = "CREATE SINK out_" i " FROM orders_" i - 4 " WITH (connector = \047kafka\047, topic = \047orders\047) FORMAT UPSERT ENCODE JSON;"
    else if (i % 50 == 49)
      sql = "ALTER SINK out_" i - 1 " CONNECTOR WITH (properties.batch.size = \04765536\047);"
    else if (i % 2 == 0)
      sql = "-- The orders of one shop.\nCREATE TABLE IF NOT EXISTS orders_" i " (\n  id BIGINT PRIMARY KEY,\n  region TEXT NOT NULL DEFAULT \047none\047,\n  amount NUMERIC(12, 2),\n  placed_at TIMESTAMP WITH TIME ZONE\n);"
    else
      sql = "CREATE MATERIALIZED VIEW revenue_" i " AS\nSELECT region, sum(amount) AS total, count(*) AS orders FROM orders_" i - 1 "\nWHERE amount > 0 AND region <> \047test\047 GROUP BY region;"
    print sql
    written += length(sql) + 1
  }
}' >$work/large.sql
hyperfine --shell=none --warmup 1 --runs 10 --parameter-list home .,$work/other \
  "java -Xmx256m -jar {home}/target/rw-alter-0.1.0-cli.jar check $work/large.sql"
