-- Recorded from a running RisingWave 3.0.3: docs/verdicts.md gives the method. Each paragraph ran in an empty database.

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK d FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK totals FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK a FROM t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK "Ops".a SET PARALLELISM = 1 DEFERRED; -- refused
CREATE SCHEMA IF NOT EXISTS "Ops";
ALTER SINK public.a CONNECTOR WITH (properties.batch.size = 4096); -- refused
SET streaming_max_parallelism = 4;
ALTER SINK a SET SCHEMA sales; -- ok
ALTER SINK public.b SWAP WITH a; -- refused
ALTER SINK public.d RENAME TO c; -- ok
SET search_path = 'archive, public';
CREATE VIEW sales.d AS SELECT * FROM public.t;
ALTER SINK sales.c SET PARALLELISM = 8 DEFERRED; -- refused
ALTER SINK totals OWNER TO rwadmin; -- ok
ALTER SINK a SET SCHEMA archive; -- refused
SET search_path = DEFAULT;
ALTER SINK public.c SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK d SWAP WITH d; -- refused
ALTER SINK totals RENAME TO totals; -- refused
DROP SCHEMA "Ops" CASCADE;
ALTER SINK public.c SWAP WITH public.c; -- ok
CREATE SINK IF NOT EXISTS totals FROM c WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK sales.a SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK "A" SWAP WITH public.totals; -- refused
CREATE VIEW a AS SELECT * FROM public.t;
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK "A" RENAME TO d; -- refused
CREATE USER bo_1 SUPERUSER;
CREATE SINK IF NOT EXISTS sales.a FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
SET sink_decouple = 'enable';
ALTER SINK public.c OWNER TO root; -- ok
DROP SINK IF EXISTS b;
CREATE VIEW d AS SELECT * FROM public.t;
ALTER SINK public.totals SET SCHEMA "Ops"; -- refused
ALTER SINK public.c SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK c CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
CREATE SINK IF NOT EXISTS public."A" FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK sales.a SET SCHEMA public; -- refused
ALTER SINK c RENAME TO d; -- refused
ALTER SINK a SET PARALLELISM = 1 DEFERRED; -- refused
ALTER SINK d SET SCHEMA archive; -- refused
ALTER SINK public.c SET PARALLELISM = 300 DEFERRED; -- refused
CREATE SINK IF NOT EXISTS totals FROM "A" WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK "A" RENAME TO d; -- refused
CREATE SCHEMA IF NOT EXISTS archive;
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'blackhole');
ALTER SINK b SET SCHEMA "Ops"; -- refused
ALTER SINK sales.d CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK sales.a SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.c SWAP WITH public.totals; -- ok
ALTER SINK c SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SINK IF NOT EXISTS totals FROM d WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public."A" CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK public.totals OWNER TO CURRENT_USER; -- refused
CREATE MATERIALIZED VIEW archive.c AS SELECT * FROM public.t;
SET sink_decouple = false;
ALTER SINK public."A" CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK public."A" SET SCHEMA public; -- ok
ALTER SINK sales.a RENAME TO "A"; -- ok
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK c SET SCHEMA rw_catalog; -- refused
ALTER SINK sales."A" SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK public."A" CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.totals OWNER TO root; -- ok
ALTER SINK public."A" OWNER TO CURRENT_USER; -- refused
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK IF NOT EXISTS d FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
DROP SINK c;
CREATE TABLE c (id int PRIMARY KEY, v varchar);
SET streaming_max_parallelism = 512;
ALTER SINK public.totals SET SCHEMA "Ops"; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK "A" FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK c FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK b FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.b CONNECTOR WITH (password = 'p2'); -- refused
DROP SINK "A";
ALTER SINK public.b SET SCHEMA sales; -- ok
CREATE USER ana_2 SUPERUSER;
ALTER SINK b SET SCHEMA sales; -- refused
ALTER SINK sales.b RENAME TO "A"; -- ok
ALTER SINK "A" CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
SET search_path TO public, archive;
ALTER SINK public.c RENAME TO d; -- ok
CREATE SINK IF NOT EXISTS public."A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK "A" OWNER TO bo_2; -- refused
DROP SINK IF EXISTS a;
CREATE SINK b FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK totals SET SCHEMA archive; -- refused
DROP SINK IF EXISTS a;
ALTER SINK sales."A" SET PARALLELISM = 8 DEFERRED; -- ok
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK public.b SET SCHEMA "Ops"; -- refused
ALTER SINK public.d SET PARALLELISM = 300 DEFERRED; -- refused
CREATE SCHEMA "Ops";
CREATE SINK "Ops".totals FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK "Ops".totals RENAME TO totals; -- refused
ALTER SINK "Ops".totals SET SCHEMA archive; -- ok
CREATE SINK totals FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
SET sink_decouple = false;
ALTER SINK public.a SET SCHEMA public; -- refused
SET search_path = 'archive, public';
CREATE SINK d FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK "A" CONNECTOR WITH (enable_compaction = true); -- refused
DROP SCHEMA archive CASCADE;
ALTER SINK public.d CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK "Ops"."A" SET PARALLELISM = 1 DEFERRED; -- refused
ALTER SINK public.totals CONNECTOR WITH (enable_compaction = true); -- ok
ALTER SINK public."A" SET SCHEMA "Ops"; -- ok
ALTER SINK public.b SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK d SET PARALLELISM = 300 DEFERRED; -- refused
CREATE SINK "Ops".totals FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK "A" FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK a CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK b CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.totals SET SCHEMA sales; -- ok
DROP SINK IF EXISTS d;
ALTER SINK totals SET SCHEMA "Ops"; -- refused
ALTER SINK sales."A" CONNECTOR WITH (enable_compaction = true); -- refused
CREATE SINK "Ops".c FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK "Ops".c OWNER TO bo_2; -- refused
ALTER SINK "A" CONNECTOR WITH (enable_compaction = true); -- refused
SET search_path TO Sales, public;
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SCHEMA IF NOT EXISTS sales;
CREATE SINK "Ops".b FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK d FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK public."A" CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.totals CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK archive.b SET BACKFILL_RATE_LIMIT = 100; -- refused
SET sink_decouple = DEFAULT;
CREATE SCHEMA archive;
ALTER SINK c SWAP WITH a; -- refused
ALTER SINK public.a RENAME TO "A"; -- refused
ALTER SINK public.a SET SINK_RATE_LIMIT = 100; -- refused
SET search_path = archive;
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE VIEW sales.a AS SELECT * FROM public.t;
ALTER SINK "Ops".c RENAME TO totals; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK d FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK "A" FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK c FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK d SWAP WITH a; -- refused
ALTER SINK public.c CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK c SET SCHEMA archive; -- refused
CREATE SINK IF NOT EXISTS "A" FROM "A" WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public."A" SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK d RENAME TO a; -- ok
ALTER SINK a SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SINK public.totals FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK archive."A" CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK "A" RENAME TO d; -- ok
ALTER SINK public.totals SWAP WITH c; -- ok
ALTER SINK c SET SCHEMA sales; -- ok
ALTER SINK d SET SCHEMA sales; -- ok
CREATE SINK public.d FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.a SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK totals OWNER TO postgres; -- ok
DROP SINK d;
CREATE SINK c FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK sales.c SET SCHEMA public; -- refused
ALTER SINK d SET BACKFILL_RATE_LIMIT = 100; -- refused
CREATE USER bo_3 SUPERUSER;
ALTER SINK totals SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK sales.c OWNER TO root; -- ok
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'blackhole');
ALTER SINK public.totals CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK a SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK public.c RENAME TO d; -- ok
SET streaming_max_parallelism = 16;
ALTER SINK public.a CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
ALTER SINK c OWNER TO rwadmin; -- refused
ALTER SINK c CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.d OWNER TO bo_3; -- ok
CREATE SCHEMA archive;
ALTER SINK totals RENAME TO a; -- refused
ALTER SINK sales.d CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK public.d RENAME TO d; -- refused
SET search_path TO public, archive;
SET search_path = 'archive, public';
ALTER SINK sales.c SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK sales.d OWNER TO CURRENT_USER; -- refused
SET streaming_max_parallelism = 16;
ALTER SINK sales.d RENAME TO a; -- ok
ALTER SINK d SET SCHEMA sales; -- ok
CREATE SINK totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK "A" FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK a FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK sales.c RENAME TO d; -- refused
CREATE SCHEMA "Ops";
ALTER SINK a RENAME TO c; -- ok
ALTER SINK sales.a RENAME TO a; -- refused
ALTER SINK sales.a SET SCHEMA "Ops"; -- ok
ALTER SINK sales.c RENAME TO "A"; -- ok
ALTER SINK totals SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK "Ops".a SET SCHEMA public; -- refused
ALTER SINK a CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK d SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK a RENAME TO totals; -- refused
CREATE TABLE a (id int PRIMARY KEY, v varchar);
ALTER SINK "Ops".c SET SCHEMA "Ops"; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK b FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK "A" FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK c FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.c SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK public."A" SET SCHEMA public; -- ok
ALTER SINK c RENAME TO b; -- refused
CREATE SINK IF NOT EXISTS c FROM b WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK "A" CONNECTOR WITH (properties.batch.size = 4096); -- refused
CREATE SINK IF NOT EXISTS d FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SCHEMA IF NOT EXISTS sales;
SET sink_decouple = DEFAULT;
ALTER SINK c SET SCHEMA "Ops"; -- refused
DROP SINK IF EXISTS archive.totals;
ALTER SINK public.c SET SCHEMA public; -- ok
ALTER SINK "Ops".d CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK archive."A" RENAME TO "A"; -- refused
ALTER SINK "A" SWAP WITH public.b; -- ok
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK b CONNECTOR WITH (properties.batch.size = 4096); -- refused
SET search_path = Sales, public;
ALTER SINK public.d SWAP WITH "A"; -- ok
ALTER SINK totals CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK public."A" OWNER TO postgres; -- ok
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK b SET SCHEMA rw_catalog; -- refused
CREATE SINK a INTO public.u FROM public.t;
SET sink_decouple = true;
ALTER SINK "A" CONNECTOR WITH (properties.batch.size = 4096); -- ok
CREATE USER ana_4 SUPERUSER;
ALTER SINK totals CONNECTOR WITH (enable_compaction = true); -- ok
ALTER SINK b SET SCHEMA sales; -- ok
ALTER SINK sales."A" SWAP WITH a; -- refused
ALTER SINK d SWAP WITH public.c; -- ok
ALTER SINK a SET SCHEMA archive; -- ok
ALTER SINK public.c CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK b SET PARALLELISM = 8 DEFERRED; -- refused
CREATE SCHEMA IF NOT EXISTS sales;
ALTER SINK totals SET SCHEMA "Ops"; -- refused
SET search_path = DEFAULT;
CREATE SINK archive.d FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
DROP SINK IF EXISTS a;
ALTER SINK archive.a RENAME TO b; -- ok
ALTER SINK b SET PARALLELISM = 300 DEFERRED; -- refused
SET sink_decouple = true;
ALTER SINK d CONNECTOR WITH (properties.batch.size = 4096); -- refused
CREATE SINK b FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK archive.b CONNECTOR WITH (properties.batch.size = 4096); -- refused
SET search_path TO 'archive, public';
ALTER SINK public.c SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK public.b RENAME TO b; -- refused
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK totals RENAME TO a; -- ok
ALTER SINK archive.b SET PARALLELISM = 1 DEFERRED; -- ok
SET search_path TO sales, public;
ALTER SINK archive.c OWNER TO CURRENT_USER; -- refused
ALTER SINK public.totals CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK archive.b CONNECTOR WITH (properties.batch.size = 4096); -- refused
CREATE TABLE d (id int PRIMARY KEY, v varchar);
ALTER SINK archive.b CONNECTOR WITH (properties.batch.size = 4096); -- refused
CREATE SINK totals FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK totals CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK "A" RENAME TO a; -- refused
ALTER SINK archive.d SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SCHEMA IF NOT EXISTS "Ops";
ALTER SINK c RENAME TO c; -- refused
ALTER SINK "Ops".d SET PARALLELISM = 300 DEFERRED; -- refused
SET search_path TO public, "Ops";
ALTER SINK public.b OWNER TO bo_4; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK c FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK totals FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK a FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.c CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK public.totals OWNER TO root; -- ok
ALTER SINK public.a SET SCHEMA archive; -- refused
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK public.c SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public.totals RENAME TO b; -- ok
ALTER SINK "A" CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
ALTER SINK public.c RENAME TO d; -- ok
ALTER SINK public.b SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SCHEMA IF NOT EXISTS sales;
ALTER SINK public."A" CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
ALTER SINK public.a OWNER TO CURRENT_USER; -- refused
ALTER SINK public."A" SET SCHEMA rw_catalog; -- refused
ALTER SINK c SET SCHEMA sales; -- refused
ALTER SINK public.a SWAP WITH public.d; -- ok
ALTER SINK public."A" OWNER TO bo_5; -- refused
ALTER SINK b SWAP WITH "A"; -- ok
ALTER SINK public.d RENAME TO b; -- refused
CREATE SCHEMA archive;
CREATE SINK archive.b FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK "A" SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK a RENAME TO c; -- ok
ALTER SINK public.b SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public."A" SET SCHEMA sales; -- ok
CREATE SINK a FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK "Ops".c RENAME TO b; -- refused
DROP SINK IF EXISTS d;
CREATE MATERIALIZED VIEW d AS SELECT * FROM public.t;
ALTER SINK b SET PARALLELISM = 1 DEFERRED; -- ok
CREATE SINK "A" FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK c RENAME TO b; -- refused
ALTER SINK public.b RENAME TO b; -- refused
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK c CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK totals CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK sales."A" SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public.totals SET SCHEMA archive; -- ok
ALTER SINK public.b CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
CREATE SINK totals FROM d WITH (connector = 'blackhole');
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK public."A" RENAME TO totals; -- refused
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK b OWNER TO postgres; -- ok
CREATE SINK IF NOT EXISTS d FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'blackhole');
ALTER SINK b RENAME TO c; -- refused
CREATE SCHEMA "Ops";
ALTER SINK public.c CONNECTOR WITH (password = 'p2'); -- ok
ALTER SINK archive.b CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
CREATE SINK "Ops"."A" FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK archive.b RENAME TO b; -- refused
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public."A" OWNER TO root; -- ok
ALTER SINK archive.totals SET SCHEMA rw_catalog; -- refused
CREATE SINK "Ops".c FROM public.t WITH (connector = 'blackhole');
SET sink_decouple = true;
SET search_path = "Ops";

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK d FROM t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SINK a FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK c FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK sales.c SET SCHEMA "Ops"; -- refused
ALTER SCHEMA sales RENAME TO "Ops";
ALTER SINK public.a SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK c SWAP WITH a; -- ok
ALTER SINK archive."A" SET SCHEMA sales; -- refused
ALTER SINK c CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK sales."A" CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
CREATE INDEX b ON public.t (v);
ALTER SINK a CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK d RENAME TO "A"; -- ok
ALTER SINK public."A" RENAME TO b; -- refused
ALTER SINK "A" OWNER TO ana_6; -- refused
ALTER SINK a SWAP WITH public.c; -- ok
ALTER SINK "A" SET SCHEMA "Ops"; -- ok
CREATE USER ana_6 SUPERUSER;
CREATE USER bo_6 SUPERUSER;
ALTER SINK "A" SET PARALLELISM = 1 DEFERRED; -- refused
CREATE SCHEMA IF NOT EXISTS sales;
ALTER SINK "Ops"."A" SWAP WITH "A"; -- refused
ALTER SINK a SET SCHEMA archive; -- refused
ALTER SINK public.c SET SCHEMA public; -- ok
SET streaming_max_parallelism = 16;
DROP SINK IF EXISTS public.d;
CREATE TABLE d (id int PRIMARY KEY, v varchar);
CREATE SINK "Ops".totals FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SCHEMA IF NOT EXISTS "Ops";
SET sink_decouple = DEFAULT;
ALTER SINK totals CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK "A" CONNECTOR WITH (enable_compaction = true); -- refused
CREATE SUBSCRIPTION sales.c FROM public.t WITH (retention = '1h');
DROP TABLE d;
ALTER SINK totals SET PARALLELISM = 8 DEFERRED; -- refused
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK public.c CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK "Ops"."A" RENAME TO b; -- ok
ALTER SINK c SET PARALLELISM = 1 DEFERRED; -- ok
DROP SINK totals;
ALTER SINK a RENAME TO a; -- refused
ALTER SINK "Ops".totals SET PARALLELISM = 8 DEFERRED; -- ok
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK b SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK c RENAME TO d; -- ok
ALTER SINK d SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.d SWAP WITH d; -- ok
ALTER SINK public.a CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK d CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK "Ops".totals SWAP WITH "Ops".totals; -- ok
ALTER SINK "Ops".b SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK totals SET SCHEMA "Ops"; -- refused
ALTER SINK c SET SCHEMA sales; -- refused
ALTER SINK "Ops".b CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK "Ops".b SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK "Ops".totals CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
ALTER SINK a SET SCHEMA rw_catalog; -- refused
CREATE SINK archive.d FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK totals SET SCHEMA "Ops"; -- refused
CREATE SINK archive.b FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
DROP SINK a;
ALTER SINK "A" OWNER TO rwadmin; -- refused
ALTER SINK d SET SCHEMA sales; -- ok
ALTER SINK c CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK d SET SINK_RATE_LIMIT = 100; -- refused
CREATE SUBSCRIPTION c FROM public.t WITH (retention = '1h');
ALTER SINK totals CONNECTOR WITH (password = 'p2'); -- refused
CREATE SCHEMA IF NOT EXISTS "Ops";
ALTER SINK b CONNECTOR WITH (password = 'p2'); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK totals FROM t WITH (connector = 'blackhole');
CREATE SINK "A" FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK b FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK d INTO public.u FROM public.t;
ALTER SINK "A" RENAME TO a; -- ok
ALTER SINK public.b SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK a OWNER TO postgres; -- ok
CREATE SCHEMA archive;
ALTER SINK public.totals RENAME TO "A"; -- ok
CREATE SINK IF NOT EXISTS d FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.d SET PARALLELISM = 300 DEFERRED; -- refused
SET sink_decouple = DEFAULT;
SET sink_decouple = 'enable';
CREATE SCHEMA IF NOT EXISTS sales;
SET search_path TO 'archive, public';
ALTER SINK public."A" OWNER TO bo_7; -- refused
DROP SINK IF EXISTS d;
ALTER SINK public.a OWNER TO ana_7; -- refused
ALTER SINK "A" RENAME TO "A"; -- refused
CREATE SINK d FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK a SET SCHEMA "Ops"; -- refused
ALTER SINK b RENAME TO a; -- refused
ALTER SINK archive.d RENAME TO b; -- ok
ALTER SINK public.b OWNER TO bo_7; -- refused
ALTER SINK public.a CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK b CONNECTOR WITH (properties.batch.size = 4096); -- ok
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK archive.b SET SCHEMA rw_catalog; -- refused
ALTER SINK archive.b SET SCHEMA archive; -- ok
ALTER SINK "A" CONNECTOR WITH (properties.batch.size = 4096); -- refused
CREATE SCHEMA IF NOT EXISTS sales;
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK totals RENAME TO b; -- refused
ALTER SINK public.b SET SCHEMA archive; -- refused
ALTER SINK a OWNER TO CURRENT_USER; -- refused
CREATE SINK d FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK public.b OWNER TO ana_7; -- refused
ALTER SINK "A" CONNECTOR WITH (enable_compaction = true); -- refused
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK archive.a SET SCHEMA sales; -- ok
SET streaming_max_parallelism = 16;
ALTER SINK archive.b SET PARALLELISM = 8 DEFERRED; -- ok
DROP SINK IF EXISTS c;
CREATE SINK IF NOT EXISTS d FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK totals SET SCHEMA sales; -- refused
ALTER SINK b CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK archive.b CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK archive.d SET SINK_RATE_LIMIT = 100; -- ok
DROP SINK sales.a;
SET search_path = sales;
ALTER SINK public.a SET SCHEMA sales; -- ok
ALTER SINK public.b CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK a SET SINK_RATE_LIMIT = 100; -- ok
CREATE SINK IF NOT EXISTS d FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK d OWNER TO CURRENT_USER; -- refused
CREATE VIEW totals AS SELECT * FROM public.t;
CREATE SINK public.a INTO public.u FROM public.t;
ALTER SINK a RENAME TO b; -- ok
ALTER SINK sales.b OWNER TO root; -- ok
SET sink_decouple = DEFAULT;
ALTER SINK archive.d SET SCHEMA "Ops"; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK b FROM t WITH (connector = 'blackhole');
CREATE SINK "A" FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK d FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK public."A" SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK public.d CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK public."A" SWAP WITH "A"; -- ok
ALTER SINK public.d RENAME TO d; -- refused
ALTER SINK public.b CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.d SET SCHEMA archive; -- refused
ALTER SINK a RENAME TO c; -- refused
CREATE SINK sales."A" FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.d CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK b SET SCHEMA public; -- ok
CREATE SCHEMA IF NOT EXISTS sales;
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK totals SET PARALLELISM = 8 DEFERRED; -- refused
DROP SCHEMA sales CASCADE;
ALTER SINK public."A" SET SCHEMA archive; -- refused
ALTER SINK totals RENAME TO a; -- refused
CREATE SINK a FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public."A" SET SCHEMA sales; -- refused
ALTER SINK b OWNER TO bo_8; -- refused
ALTER SINK public.d SWAP WITH public.b; -- ok
ALTER SINK a RENAME TO a; -- refused
ALTER SINK a CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
CREATE USER ana_8 SUPERUSER;
ALTER SINK b OWNER TO root; -- ok
CREATE SINK totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.totals CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK public.d SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK totals SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK public.totals SET SCHEMA archive; -- refused
ALTER SINK public.b SET SINK_RATE_LIMIT = 100; -- ok
CREATE SCHEMA IF NOT EXISTS sales;
ALTER SCHEMA sales RENAME TO archive;
ALTER SINK public.a CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
SET streaming_max_parallelism = 512;
ALTER SINK public.b RENAME TO b; -- refused
ALTER SINK public.d SWAP WITH d; -- ok
DROP SCHEMA archive;
ALTER SINK d SWAP WITH public.b; -- ok
ALTER SINK d SET SCHEMA "Ops"; -- refused
ALTER SINK public.b SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK public.totals RENAME TO c; -- refused
DROP SINK IF EXISTS d;
ALTER SINK totals SWAP WITH public."A"; -- ok
DROP SINK IF EXISTS totals;
CREATE SCHEMA IF NOT EXISTS sales;
ALTER SINK c CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK a SET SCHEMA sales; -- ok
ALTER SINK d SET PARALLELISM = 8 DEFERRED; -- refused
CREATE SINK IF NOT EXISTS "A" FROM "A" WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
DROP SINK "A";
ALTER SINK b SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK sales.a SET SCHEMA rw_catalog; -- refused
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.a CONNECTOR WITH (enable_compaction = true); -- refused
SET sink_decouple = 'enable';
ALTER SINK public.c RENAME TO "A"; -- ok
ALTER SINK sales.a OWNER TO postgres; -- ok
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK a RENAME TO c; -- ok
ALTER SINK public.b SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK c CONNECTOR WITH (properties.batch.size = 4096); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK b FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK a FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK "A" FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE USER bo_9 SUPERUSER;
ALTER SINK public.b SWAP WITH c; -- refused
ALTER SINK public.totals RENAME TO c; -- ok
ALTER SINK public.a OWNER TO root; -- ok
ALTER SINK d SWAP WITH totals; -- refused
ALTER SINK public.c OWNER TO ana_9; -- refused
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK b CONNECTOR WITH (properties.batch.size = 4096); -- ok
CREATE SINK IF NOT EXISTS "A" FROM totals WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK IF NOT EXISTS public.totals FROM public.t WITH (connector = 'blackhole');
ALTER SINK public."A" OWNER TO bo_9; -- ok
ALTER SINK public."A" SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK "A" OWNER TO CURRENT_USER; -- refused
ALTER SINK public.totals CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK b SET SCHEMA public; -- ok
ALTER SINK public.a RENAME TO b; -- refused
ALTER SINK public.c SWAP WITH public.b; -- ok
ALTER SINK "A" SET SCHEMA archive; -- refused
ALTER SINK public.c SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK public.totals OWNER TO root; -- ok
SET streaming_max_parallelism = 4;
ALTER SINK totals SWAP WITH public.c; -- ok
ALTER SINK public.c SWAP WITH public.b; -- ok
DROP SINK IF EXISTS c;
SET search_path = 'archive, public';
CREATE SINK IF NOT EXISTS public.totals FROM a WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
DROP SINK IF EXISTS c;
CREATE SINK public.c FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.totals CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.a CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
ALTER SINK public.b SWAP WITH b; -- ok
ALTER SINK public.b SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK a CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
ALTER SINK totals SET SCHEMA sales; -- ok
ALTER SINK "A" RENAME TO b; -- refused
ALTER SINK b SET PARALLELISM = 1 DEFERRED; -- ok
CREATE SINK IF NOT EXISTS "A" FROM a WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK totals FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK public."A" SET SCHEMA archive; -- refused
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'blackhole');
SET sink_decouple = 'enable';
ALTER SINK "Ops".d OWNER TO CURRENT_USER; -- refused
ALTER SINK a RENAME TO d; -- ok
ALTER SINK c SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK totals RENAME TO "A"; -- refused
SET search_path TO Sales, public;
SET search_path = 'archive, public';
ALTER SINK d CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK sales.totals SET SINK_RATE_LIMIT = 100; -- ok
CREATE SCHEMA IF NOT EXISTS sales;
ALTER SINK sales.totals RENAME TO d; -- ok
ALTER SINK d OWNER TO rwadmin; -- ok
ALTER SINK sales.d RENAME TO c; -- ok
ALTER SINK d SET SCHEMA "Ops"; -- refused
CREATE SUBSCRIPTION a FROM public.t WITH (retention = '1h');
DROP SINK totals;
ALTER SINK d SET SINK_RATE_LIMIT = 100; -- ok
DROP SINK IF EXISTS c;
ALTER SINK public.b CONNECTOR WITH (enable_compaction = true); -- refused
CREATE SINK totals INTO public.u FROM public.t;

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK c FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK b FROM t WITH (connector = 'blackhole');
CREATE SINK a FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK a RENAME TO totals; -- ok
ALTER SINK b SET PARALLELISM = 300 DEFERRED; -- refused
CREATE TABLE public."A" (id int PRIMARY KEY, v varchar);
ALTER SINK totals CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK c RENAME TO c; -- refused
ALTER SINK public.totals SET SCHEMA rw_catalog; -- refused
ALTER SINK public.totals OWNER TO rwadmin; -- ok
DROP SINK totals;
ALTER SINK public.d SET PARALLELISM = 8 DEFERRED; -- refused
SET streaming_max_parallelism = 512;
ALTER SINK b SWAP WITH public.c; -- ok
ALTER SINK "A" SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK public.b CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.b SWAP WITH public.b; -- ok
ALTER SINK public.b RENAME TO "A"; -- refused
ALTER SINK c CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK c SWAP WITH a; -- refused
ALTER SINK b OWNER TO ana_10; -- refused
ALTER SINK public.c CONNECTOR WITH (password = 'p2'); -- refused
SET streaming_max_parallelism = 4;
ALTER SINK public.b CONNECTOR WITH (properties.batch.size = 4096); -- ok
CREATE SINK IF NOT EXISTS c FROM public.b WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
SET search_path = sales, archive;
CREATE SCHEMA archive;
SET search_path TO Sales, public;
CREATE SCHEMA IF NOT EXISTS sales;
CREATE SCHEMA "Ops";
DROP SCHEMA "Ops";
ALTER SINK public."A" SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK d CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK c CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.c OWNER TO root; -- ok
ALTER SINK public.b CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK c RENAME TO d; -- ok
ALTER SINK public.b SET PARALLELISM = 300 DEFERRED; -- refused
CREATE SINK archive.c FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK public.d SWAP WITH b; -- ok
ALTER SINK d SWAP WITH d; -- ok
SET streaming_max_parallelism = 512;
ALTER SINK archive.c RENAME TO d; -- ok
ALTER SINK public.b SET SCHEMA rw_catalog; -- refused
CREATE SINK sales.a FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK c FROM public.t WITH (connector = 'blackhole');
ALTER SINK c SET SCHEMA public; -- ok
ALTER SINK d RENAME TO totals; -- ok
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK a FROM public.t WITH (connector = 'blackhole');
SET search_path = archive, public;
DROP SINK IF EXISTS archive."A";
ALTER SINK public.totals OWNER TO root; -- ok
CREATE SCHEMA IF NOT EXISTS "Ops";
ALTER SINK sales.a SET SCHEMA archive; -- ok
CREATE SINK c FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK sales.b SET PARALLELISM = 1 DEFERRED; -- refused
ALTER SINK archive.c OWNER TO postgres; -- ok
CREATE SINK IF NOT EXISTS sales.a FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK a SET SCHEMA "Ops"; -- ok
CREATE SINK totals FROM public.t WITH (connector = 'blackhole');
ALTER SINK a CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK "A" SET SCHEMA sales; -- refused
ALTER SINK public.b SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK sales.a CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
SET sink_decouple = false;
ALTER SINK c RENAME TO d; -- refused
ALTER SINK public.c CONNECTOR WITH (password = 'p2'); -- refused
SET streaming_max_parallelism = 4;
ALTER SINK archive.totals CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK public.d RENAME TO "A"; -- refused
ALTER SINK archive.d CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK archive.totals SET SCHEMA "Ops"; -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK c FROM t WITH (connector = 'blackhole');
CREATE SINK "A" FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK a FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.c SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.c OWNER TO root; -- ok
CREATE SINK totals INTO public.u FROM public.t;
ALTER SINK public.a SWAP WITH public.a; -- ok
ALTER SINK c RENAME TO a; -- refused
SET search_path = 'archive, public';
DROP SINK IF EXISTS c;
ALTER SINK public.a CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK a OWNER TO ana_11; -- refused
SET search_path = 'archive, public';
ALTER SINK archive.b RENAME TO b; -- refused
CREATE SINK d FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.totals CONNECTOR WITH (enable_compaction = true); -- refused
CREATE SCHEMA "Ops";
ALTER SINK public.totals SET SINK_RATE_LIMIT = 100; -- refused
SET search_path = public, "Ops";
ALTER SINK "A" SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SINK b INTO public.u FROM public.t;
ALTER SINK d CONNECTOR WITH (properties.batch.size = 4096); -- refused
DROP SINK IF EXISTS "A";
ALTER SINK d RENAME TO d; -- refused
CREATE SINK "A" INTO public.u FROM public.t;
ALTER SINK d SWAP WITH public."A"; -- ok
ALTER SINK public.totals SWAP WITH a; -- ok
ALTER SINK public.d SWAP WITH public.b; -- ok
ALTER SINK d SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK a SET SINK_RATE_LIMIT = 100; -- refused
SET search_path = archive;
ALTER SINK public.b SET SCHEMA archive; -- refused
ALTER SINK public."A" SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK public.b CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.b SET SCHEMA "Ops"; -- ok
ALTER SINK public.d SET SCHEMA sales; -- ok
ALTER SINK d SET SCHEMA public; -- refused
DROP SINK IF EXISTS "Ops"."A";
ALTER SINK public."A" RENAME TO a; -- refused
ALTER SINK d SWAP WITH public."A"; -- refused
ALTER SINK "Ops".c SET SCHEMA "Ops"; -- refused
ALTER SINK public.totals CONNECTOR WITH (properties.batch.size = 4096); -- ok
SET search_path TO DEFAULT;
CREATE SINK b FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK totals CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK sales.d SWAP WITH public.a; -- ok
CREATE USER bo_11 SUPERUSER;
ALTER SINK c SET SCHEMA archive; -- refused
ALTER SINK public."A" CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK totals RENAME TO a; -- ok
ALTER SINK public.b RENAME TO "A"; -- refused
CREATE SINK public.c FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK d SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK "Ops".b OWNER TO rwadmin; -- ok
SET sink_decouple = 'enable';
ALTER SINK public.b CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK totals SWAP WITH public.c; -- refused
CREATE SINK IF NOT EXISTS c FROM b WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK public.a SET SCHEMA sales; -- refused
ALTER SINK public.c SET PARALLELISM = 300 DEFERRED; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK "A" FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK b FROM t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SINK c FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public."A" SET SCHEMA archive; -- refused
ALTER SINK public.b CONNECTOR WITH (enable_compaction = true); -- refused
DROP SINK IF EXISTS d;
ALTER SINK public."A" SET SCHEMA rw_catalog; -- refused
CREATE SCHEMA archive;
ALTER SINK "A" SET SCHEMA public; -- ok
ALTER SINK sales.a SET SCHEMA rw_catalog; -- refused
SET streaming_max_parallelism = 16;
ALTER SINK "A" SET PARALLELISM = 8 DEFERRED; -- ok
CREATE SINK a FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK a RENAME TO totals; -- ok
ALTER SINK b CONNECTOR WITH (properties.batch.size = 4096); -- refused
CREATE SINK sales.c FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK public.d FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.c CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK totals RENAME TO b; -- refused
SET search_path = Sales, public;
ALTER SINK c SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK public.d SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.totals OWNER TO rwadmin; -- ok
SET sink_decouple = 'enable';
ALTER SINK b CONNECTOR WITH (password = 'p2'); -- refused
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK b RENAME TO "A"; -- refused
ALTER SINK public.a RENAME TO a; -- refused
ALTER SINK d SET SCHEMA "Ops"; -- refused
ALTER SINK public.d SWAP WITH public."A"; -- ok
ALTER SINK d SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK totals CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK totals OWNER TO CURRENT_USER; -- refused
SET streaming_max_parallelism = 4;
ALTER SINK sales.totals SET SCHEMA "Ops"; -- refused
CREATE SUBSCRIPTION a FROM public.t WITH (retention = '1h');
ALTER SINK sales.c SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK d SET SCHEMA sales; -- ok
ALTER SINK public.b RENAME TO a; -- ok
ALTER SINK totals OWNER TO bo_12; -- refused
DROP SINK IF EXISTS archive.c;
ALTER SINK public."A" RENAME TO "A"; -- refused
ALTER SINK d SET PARALLELISM = 1 DEFERRED; -- refused
CREATE MATERIALIZED VIEW b AS SELECT * FROM public.t;
ALTER SINK totals RENAME TO totals; -- refused
CREATE SINK archive.d FROM b WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.totals CONNECTOR WITH (password = 'p2'); -- refused
SET sink_decouple = false;
ALTER SINK c CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK public.totals RENAME TO "A"; -- refused
ALTER SINK public.a SET SCHEMA archive; -- ok
ALTER SINK c SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK public.c RENAME TO b; -- refused
ALTER SINK "Ops".d CONNECTOR WITH (enable_compaction = true); -- refused
SET search_path TO DEFAULT;
ALTER SINK public."A" SWAP WITH totals; -- ok
CREATE TABLE d (id int PRIMARY KEY, v varchar);
SET sink_decouple = 'enable';
ALTER SINK public.d SET SCHEMA "Ops"; -- refused
ALTER SINK sales.d RENAME TO totals; -- ok
ALTER SINK public."A" CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.c RENAME TO totals; -- refused
CREATE SINK IF NOT EXISTS totals FROM d WITH (connector = 'blackhole');
SET search_path = public, "Ops";
SET sink_decouple = true;
ALTER SINK sales.totals CONNECTOR WITH (password = 'p2'); -- refused
DROP SINK "A";

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK "A" FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK totals FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK a FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SCHEMA archive;
SET sink_decouple = false;
ALTER SINK a CONNECTOR WITH (properties.batch.size = 4096); -- ok
DROP SINK IF EXISTS d;
CREATE SINK sales."A" FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK totals SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK a SET SCHEMA public; -- ok
ALTER SINK sales."A" OWNER TO bo_13; -- refused
ALTER SINK a SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public.a SWAP WITH public.totals; -- ok
ALTER SINK sales."A" SET PARALLELISM = 1 DEFERRED; -- ok
CREATE SINK IF NOT EXISTS archive.d FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK a SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK b SET SINK_RATE_LIMIT = 100; -- refused
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK b FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE INDEX d ON public.t (v);
ALTER SINK b RENAME TO d; -- refused
ALTER SINK c RENAME TO c; -- refused
ALTER SINK d SET SCHEMA archive; -- refused
CREATE SCHEMA IF NOT EXISTS "Ops";
ALTER SINK public.a CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK public.a SET SCHEMA "Ops"; -- ok
ALTER SINK d SET PARALLELISM = 8 DEFERRED; -- refused
SET search_path = sales, sales;
ALTER SINK public.totals OWNER TO bo_13; -- refused
ALTER SINK public."A" SET SINK_RATE_LIMIT = 100; -- ok
CREATE SINK "Ops"."A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.totals OWNER TO bo_13; -- refused
CREATE USER bo_13 SUPERUSER;
ALTER SINK public.totals SET SCHEMA "Ops"; -- ok
CREATE SINK IF NOT EXISTS "Ops".a FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK "Ops".a SET SCHEMA "Ops"; -- ok
ALTER SINK "A" OWNER TO postgres; -- ok
CREATE SCHEMA IF NOT EXISTS sales;
CREATE SINK b FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK sales."A" RENAME TO a; -- ok
ALTER SINK b SET SCHEMA sales; -- ok
CREATE USER ana_13 SUPERUSER;
ALTER SINK "Ops".a SET SCHEMA rw_catalog; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK totals FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK a FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK c FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK a CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK c CONNECTOR WITH (password = 'p2'); -- refused
CREATE SINK "A" INTO public.u FROM public.t;
CREATE SUBSCRIPTION sales.a FROM public.t WITH (retention = '1h');
CREATE SINK IF NOT EXISTS sales.totals FROM public.t WITH (connector = 'blackhole');
ALTER SINK public."A" SET SCHEMA "Ops"; -- refused
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK public."A" SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SINK d FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK IF NOT EXISTS d FROM "Ops".c WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
SET streaming_max_parallelism = 16;
ALTER SINK public."A" SET SCHEMA sales; -- ok
ALTER SINK a SET PARALLELISM = 300 DEFERRED; -- refused
CREATE SINK IF NOT EXISTS public."A" FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK totals RENAME TO c; -- refused
ALTER SINK "A" SET SCHEMA "Ops"; -- refused
ALTER SINK public."A" RENAME TO c; -- refused
CREATE USER ana_14 SUPERUSER;
ALTER SINK totals CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
ALTER SINK "A" OWNER TO rwadmin; -- ok
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK d OWNER TO ana_14; -- ok
ALTER SINK sales.totals SET PARALLELISM = 8 DEFERRED; -- ok
DROP SINK IF EXISTS b;
ALTER SINK public.a RENAME TO totals; -- refused
ALTER SINK public.c SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.c RENAME TO totals; -- refused
SET streaming_max_parallelism = 16;
ALTER SINK public.d CONNECTOR WITH (properties.batch.size = 4096); -- ok
CREATE SCHEMA IF NOT EXISTS archive;
CREATE SCHEMA "Ops";
ALTER SINK d OWNER TO ana_14; -- ok
ALTER SINK public.totals SET SCHEMA public; -- ok
ALTER SINK public.a SET PARALLELISM = 1 DEFERRED; -- ok
DROP SINK IF EXISTS sales.c;
ALTER SINK sales.totals OWNER TO ana_14; -- ok
ALTER SINK public.d SET SCHEMA archive; -- ok
ALTER SINK d SET SCHEMA sales; -- refused
DROP SINK IF EXISTS sales.totals;
ALTER SINK "A" SET SCHEMA "Ops"; -- ok
SET sink_decouple = 'enable';
ALTER SINK public.totals OWNER TO rwadmin; -- ok
ALTER SINK "Ops"."A" SET SCHEMA public; -- ok
ALTER SINK public.a CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK archive.a RENAME TO c; -- refused
ALTER SINK public."A" CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK public."A" SET PARALLELISM = 300 DEFERRED; -- refused
SET sink_decouple = true;
ALTER SINK c SWAP WITH totals; -- ok
SET streaming_max_parallelism = 512;
ALTER SINK archive.totals SET SCHEMA public; -- refused
CREATE SINK IF NOT EXISTS a FROM public.c WITH (connector = 'blackhole');
CREATE TABLE archive."A" (id int PRIMARY KEY, v varchar);
ALTER SINK public.totals SET SCHEMA "Ops"; -- ok
CREATE SINK "Ops"."A" FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK a FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK b FROM t WITH (connector = 'blackhole');
CREATE SINK totals FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.b RENAME TO totals; -- refused
ALTER SINK public.totals OWNER TO CURRENT_USER; -- refused
ALTER SINK public.b SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK public.b SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK public.a SET SCHEMA "Ops"; -- refused
ALTER SINK sales.d SET SCHEMA public; -- refused
SET search_path TO public, public;
CREATE USER ana_15 SUPERUSER;
ALTER SINK totals SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK a CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.totals SET SCHEMA "Ops"; -- refused
CREATE MATERIALIZED VIEW d AS SELECT * FROM public.t;
CREATE SINK sales.a FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK c FROM d WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK "A" SET SCHEMA sales; -- ok
DROP MATERIALIZED VIEW d CASCADE;
CREATE SCHEMA "Ops";
ALTER SINK b CONNECTOR WITH (enable_compaction = true); -- refused
CREATE TABLE c (id int PRIMARY KEY, v varchar);
ALTER SINK sales."A" SET SCHEMA rw_catalog; -- refused
CREATE MATERIALIZED VIEW "A" AS SELECT * FROM public.t;
CREATE TABLE "Ops".c (id int PRIMARY KEY, v varchar);
ALTER SINK sales."A" RENAME TO "A"; -- refused
ALTER SINK a RENAME TO a; -- refused
ALTER SINK "A" SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK b RENAME TO a; -- refused
ALTER SINK a SET PARALLELISM = 8 DEFERRED; -- ok
CREATE SINK sales.c FROM public.t WITH (connector = 'blackhole');
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK a RENAME TO a; -- refused
ALTER SINK public.totals CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK public.b CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK totals RENAME TO c; -- refused
ALTER SINK public.totals CONNECTOR WITH (password = 'p2'); -- refused
CREATE SINK "Ops".d INTO public.u FROM public.t;
ALTER SINK sales.c RENAME TO c; -- refused
ALTER SINK a RENAME TO a; -- refused
CREATE SINK archive.b FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK sales.a CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK sales.a CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK "Ops".totals SET PARALLELISM = 8 DEFERRED; -- refused
CREATE SUBSCRIPTION "Ops".totals FROM public.t WITH (retention = '1h');
SET sink_decouple = 'enable';
CREATE SCHEMA IF NOT EXISTS "Ops";
ALTER SINK public.totals RENAME TO d; -- ok
ALTER SINK sales."A" SET SCHEMA public; -- refused
ALTER SINK sales."A" RENAME TO a; -- refused
CREATE SINK archive.totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK totals FROM public.t WITH (connector = 'blackhole');
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.totals RENAME TO d; -- refused
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK totals SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK public."A" RENAME TO totals; -- refused
ALTER SINK archive.totals CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK b OWNER TO ana_15; -- ok
SET search_path = Sales, public;
SET streaming_max_parallelism = 512;

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK c FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK d FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK "A" FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.d RENAME TO d; -- refused
ALTER SINK public.c SWAP WITH d; -- ok
ALTER SINK c SET SCHEMA archive; -- refused
CREATE TABLE totals (id int PRIMARY KEY, v varchar);
ALTER SINK c OWNER TO bo_16; -- refused
ALTER SINK public.d SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK c RENAME TO a; -- ok
ALTER SINK public.a RENAME TO b; -- ok
DROP TABLE totals;
ALTER SINK "Ops".d SET SCHEMA rw_catalog; -- refused
CREATE SINK c INTO public.u FROM public.t;
ALTER SINK "A" SWAP WITH b; -- ok
ALTER SINK public.d SET SCHEMA sales; -- ok
ALTER SINK totals OWNER TO root; -- refused
DROP SINK IF EXISTS b;
ALTER SINK public.c SWAP WITH public."A"; -- ok
ALTER SINK sales.d RENAME TO "A"; -- ok
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK "A" OWNER TO bo_16; -- refused
ALTER SINK public.a SET SCHEMA archive; -- refused
CREATE USER ana_16 SUPERUSER;
ALTER SINK public."A" SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public."A" CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK sales."A" RENAME TO "A"; -- refused
ALTER SINK a SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK sales."A" SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK "A" OWNER TO CURRENT_USER; -- refused
CREATE SINK public.d FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK c SET SCHEMA archive; -- ok
ALTER SINK c OWNER TO root; -- refused
CREATE SCHEMA "Ops";
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK archive.c SWAP WITH public.d; -- ok
ALTER SINK archive.d CONNECTOR WITH (password = 'p2'); -- refused
CREATE SCHEMA IF NOT EXISTS sales;
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK public.a SET SCHEMA public; -- ok
ALTER SINK totals SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK public.c RENAME TO "A"; -- refused
ALTER SINK c CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK sales."A" SET SINK_RATE_LIMIT = 100; -- ok
DROP SINK IF EXISTS archive.a;
ALTER SINK totals SET PARALLELISM = 1 DEFERRED; -- refused
CREATE SCHEMA IF NOT EXISTS sales;
ALTER SINK public."A" RENAME TO totals; -- ok
CREATE SINK "A" FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK sales.a SET SCHEMA public; -- refused
ALTER SINK public.totals RENAME TO totals; -- refused
DROP SINK IF EXISTS a;
CREATE SINK b INTO public.u FROM public.t;
ALTER SINK sales."A" SET SCHEMA "Ops"; -- ok
DROP SINK IF EXISTS totals;
ALTER SINK "A" RENAME TO c; -- refused
ALTER SINK "A" CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public."A" RENAME TO c; -- refused
ALTER SINK archive.d SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK archive.c SET PARALLELISM = 300 DEFERRED; -- refused
SET search_path = 'archive, public';
ALTER SINK d SET SCHEMA public; -- ok
ALTER SINK a CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.c SET SCHEMA public; -- ok
SET search_path TO 'archive, public';

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK "A" FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK b FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK a FROM t WITH (connector = 'blackhole');
CREATE SCHEMA archive;
ALTER SINK public."A" SWAP WITH public.a; -- ok
ALTER SINK a SWAP WITH "A"; -- ok
CREATE SCHEMA IF NOT EXISTS sales;
CREATE SUBSCRIPTION d FROM public.t WITH (retention = '1h');
ALTER SINK public.a SET PARALLELISM = 8 DEFERRED; -- ok
CREATE SINK c FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK public.b RENAME TO b; -- refused
ALTER SINK b SET SCHEMA "Ops"; -- refused
ALTER SINK public.c SWAP WITH public.c; -- ok
ALTER SINK a SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK "A" SET SCHEMA "Ops"; -- refused
ALTER SINK c SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK b CONNECTOR WITH (password = 'p2'); -- ok
CREATE SINK IF NOT EXISTS archive."A" FROM public.t WITH (connector = 'blackhole');
ALTER SINK a RENAME TO "A"; -- refused
ALTER SINK c RENAME TO "A"; -- refused
CREATE SINK IF NOT EXISTS c FROM b WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.b SET SCHEMA rw_catalog; -- refused
SET search_path TO public, archive;
ALTER SINK public.b SET SCHEMA "Ops"; -- refused
DROP SINK IF EXISTS b;
SET search_path = "Ops";
ALTER SINK public."A" RENAME TO a; -- refused
CREATE SCHEMA IF NOT EXISTS "Ops";
ALTER SINK public.a SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK public.a SET SCHEMA sales; -- ok
CREATE TABLE c (id int PRIMARY KEY, v varchar);
CREATE MATERIALIZED VIEW totals AS SELECT * FROM public.t;
ALTER SINK a CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK archive."A" OWNER TO ana_17; -- refused
ALTER SINK sales.a SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK c SET BACKFILL_RATE_LIMIT = 100; -- refused
DROP SINK IF EXISTS c;
CREATE SINK IF NOT EXISTS totals FROM archive.d WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK a FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
SET streaming_max_parallelism = 512;
ALTER SINK "A" RENAME TO b; -- refused
ALTER SINK a RENAME TO d; -- ok
ALTER SINK public.d OWNER TO postgres; -- refused
ALTER SINK sales.a CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK sales.a SET SCHEMA "Ops"; -- ok
CREATE SINK IF NOT EXISTS archive.c FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK "A" RENAME TO c; -- refused
SET search_path TO Sales, public;
CREATE SCHEMA IF NOT EXISTS archive;
CREATE SINK IF NOT EXISTS sales."A" FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE TABLE totals (id int PRIMARY KEY, v varchar);
SET search_path = Sales, public;
ALTER SINK "A" CONNECTOR WITH (password = 'p2'); -- ok
ALTER SINK sales.d SET SCHEMA archive; -- refused
DROP SINK IF EXISTS sales.a;
ALTER SINK archive.c RENAME TO c; -- refused
ALTER SINK c SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK "Ops".a SET SCHEMA archive; -- ok
ALTER SINK sales."A" OWNER TO bo_17; -- refused
DROP SINK IF EXISTS c;
ALTER SINK "Ops".d CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK d CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK "Ops".a OWNER TO ana_17; -- refused
ALTER SINK "Ops".d CONNECTOR WITH (properties.batch.size = 4096); -- ok
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK c FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK totals FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK b FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK c SWAP WITH c; -- ok
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.c SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK public.totals SET SCHEMA "Ops"; -- refused
ALTER SINK "Ops".totals RENAME TO totals; -- refused
ALTER SINK public.totals CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.c SET SCHEMA rw_catalog; -- refused
ALTER SINK sales.totals SWAP WITH b; -- refused
ALTER SINK c CONNECTOR WITH (password = 'p2'); -- ok
ALTER SINK a RENAME TO "A"; -- refused
CREATE USER bo_18 SUPERUSER;
CREATE SCHEMA IF NOT EXISTS "Ops";
ALTER SINK public.c SET SCHEMA archive; -- refused
ALTER SINK public.totals CONNECTOR WITH (properties.batch.size = 4096); -- refused
CREATE VIEW d AS SELECT * FROM public.t;
ALTER SINK "A" SET SCHEMA archive; -- refused
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
SET sink_decouple = false;
ALTER SINK public.c CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK "Ops".totals SWAP WITH b; -- refused
ALTER SINK totals CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
ALTER SINK public.b SWAP WITH public.totals; -- ok
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK b OWNER TO postgres; -- ok
ALTER SINK b SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK d SET BACKFILL_RATE_LIMIT = 100; -- refused
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK totals CONNECTOR WITH (enable_compaction = true); -- refused
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK IF NOT EXISTS "Ops".d FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK "Ops".d OWNER TO root; -- ok
ALTER SINK totals SWAP WITH public.a; -- ok
SET streaming_max_parallelism = 512;
ALTER SINK public.b SWAP WITH public.b; -- ok
CREATE USER ana_18 SUPERUSER;
CREATE TABLE "Ops".b (id int PRIMARY KEY, v varchar);
ALTER SINK public.b SET SCHEMA public; -- ok
SET search_path = 'archive, public';
CREATE SINK "A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
SET sink_decouple = true;
CREATE SINK IF NOT EXISTS "Ops".d FROM "A" WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK public.b CONNECTOR WITH (enable_compaction = true); -- ok
ALTER SINK public.b CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK public.a OWNER TO postgres; -- ok
DROP SINK "A";
ALTER SINK public.b SET BACKFILL_RATE_LIMIT = 100; -- ok
SET streaming_max_parallelism = 16;
ALTER SINK totals RENAME TO a; -- refused
ALTER SINK public.a SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.totals SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK d SET SINK_RATE_LIMIT = 100; -- refused
CREATE SINK IF NOT EXISTS public.a FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.c SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK public.a SWAP WITH c; -- ok
ALTER SINK public.b OWNER TO bo_18; -- ok
ALTER SINK "Ops".d RENAME TO a; -- ok
SET search_path = Sales, public;
ALTER SINK a RENAME TO "A"; -- ok
ALTER SINK a SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK public.c SWAP WITH archive.c; -- refused
ALTER SINK "A" SWAP WITH a; -- refused
ALTER SINK "A" SET SINK_RATE_LIMIT = 100; -- ok
CREATE SINK a FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK totals FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK d FROM t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SINK b FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK a FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.a SET SCHEMA archive; -- refused
ALTER SINK sales.c SET SCHEMA rw_catalog; -- refused
CREATE USER bo_19 SUPERUSER;
ALTER SINK public.d OWNER TO postgres; -- ok
ALTER SINK public.b SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK public.b CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK public.d SET SCHEMA sales; -- ok
ALTER SINK "A" SWAP WITH public.a; -- refused
ALTER SINK public.b RENAME TO a; -- refused
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK IF NOT EXISTS sales.d FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK totals CONNECTOR WITH (properties.batch.size = 4096); -- refused
SET sink_decouple = false;
ALTER SINK d RENAME TO a; -- refused
ALTER SINK sales.d RENAME TO c; -- ok
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'blackhole');
ALTER SINK "A" SET SCHEMA sales; -- ok
DROP SINK IF EXISTS "Ops".c;
ALTER SINK b SET SCHEMA public; -- ok
SET sink_decouple = true;
CREATE SINK sales.totals FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK sales.totals OWNER TO ana_19; -- refused
CREATE SINK sales.d FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK public.a SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK d RENAME TO totals; -- refused
CREATE MATERIALIZED VIEW c AS SELECT * FROM public.t;
CREATE USER ana_19 SUPERUSER;
ALTER SINK sales.d RENAME TO c; -- refused
ALTER SINK "Ops".b SWAP WITH sales."A"; -- refused
ALTER SINK a SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK public.totals OWNER TO root; -- ok
CREATE SINK IF NOT EXISTS b FROM b WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK totals RENAME TO c; -- refused
ALTER SINK sales.d SET SCHEMA sales; -- ok
ALTER SINK "A" CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK sales."A" SET BACKFILL_RATE_LIMIT = 100; -- ok
DROP SINK IF EXISTS "Ops".b;
ALTER SINK totals SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK sales."A" RENAME TO totals; -- refused
SET streaming_max_parallelism = 512;
ALTER SINK sales.c CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK sales.d CONNECTOR WITH (enable_compaction = true); -- refused
CREATE SINK "A" FROM public.t WITH (connector = 'blackhole');
ALTER SINK sales.d CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK b SWAP WITH b; -- ok
ALTER SINK "A" SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK d OWNER TO postgres; -- refused
SET search_path TO Sales, public;
ALTER SINK d SET PARALLELISM = 1 DEFERRED; -- refused
DROP SCHEMA sales CASCADE;
ALTER SINK public."A" CONNECTOR WITH (properties.batch.size = 4096); -- refused
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK c OWNER TO ana_19; -- refused
DROP MATERIALIZED VIEW c;
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SCHEMA archive;
DROP SINK IF EXISTS a;
CREATE SINK IF NOT EXISTS d FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK IF NOT EXISTS "A" FROM public.totals WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK a SET BACKFILL_RATE_LIMIT = 100; -- refused
CREATE SCHEMA sales;
ALTER SINK b CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
CREATE SINK a FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK totals FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK a FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK "A" FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SCHEMA IF NOT EXISTS sales;
CREATE SINK sales.totals FROM public.t WITH (connector = 'blackhole');
ALTER SINK public.totals SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public."A" CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK archive.totals SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK a SET SCHEMA public; -- ok
CREATE TABLE sales.b (id int PRIMARY KEY, v varchar);
ALTER SINK public."A" SWAP WITH b; -- refused
ALTER SINK c SET PARALLELISM = 1 DEFERRED; -- refused
SET streaming_max_parallelism = 4;
DROP SINK totals;
ALTER SINK public."A" CONNECTOR WITH (password = 'p2'); -- refused
CREATE SCHEMA IF NOT EXISTS sales;
CREATE TABLE c (id int PRIMARY KEY, v varchar);
CREATE SINK b FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK "A" CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public."A" SET SINK_RATE_LIMIT = 100; -- ok
SET streaming_max_parallelism = 16;
ALTER SINK totals RENAME TO b; -- refused
CREATE TABLE sales."A" (id int PRIMARY KEY, v varchar);
ALTER SINK totals SWAP WITH sales.totals; -- refused
ALTER SINK "A" RENAME TO b; -- refused
CREATE TABLE sales.a (id int PRIMARY KEY, v varchar);
ALTER SINK a SET SCHEMA sales; -- refused
CREATE SCHEMA IF NOT EXISTS sales;
CREATE MATERIALIZED VIEW totals AS SELECT * FROM public.t;
ALTER SINK public."A" RENAME TO b; -- refused
ALTER SINK a SET SCHEMA rw_catalog; -- refused
CREATE SCHEMA IF NOT EXISTS "Ops";
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SCHEMA IF NOT EXISTS sales;
ALTER MATERIALIZED VIEW c SET SCHEMA public;
ALTER SINK sales.totals OWNER TO CURRENT_USER; -- refused
ALTER SINK archive.c OWNER TO CURRENT_USER; -- refused
CREATE SINK "Ops".c FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK a RENAME TO b; -- refused
ALTER SINK d SET SCHEMA sales; -- refused
ALTER SINK sales.totals OWNER TO bo_20; -- refused
ALTER SINK public."A" CONNECTOR WITH (password = 'p2'); -- refused
SET sink_decouple = DEFAULT;
ALTER SINK a CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
SET search_path TO sales;
CREATE SINK IF NOT EXISTS sales.a FROM public.t WITH (connector = 'blackhole');
ALTER SINK public.a OWNER TO ana_20; -- refused
CREATE SINK sales.d FROM b WITH (connector = 'blackhole');
SET search_path TO DEFAULT;
ALTER SINK a CONNECTOR WITH (password = 'p2'); -- refused
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK d SET SCHEMA rw_catalog; -- refused
SET search_path TO 'archive, public';
ALTER SINK "A" CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.a CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK archive.b SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK "Ops".a SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK public.b CONNECTOR WITH (enable_compaction = true); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK b FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK totals FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK a FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK b OWNER TO postgres; -- ok
ALTER SINK b CONNECTOR WITH (password = 'p2'); -- refused
CREATE SCHEMA IF NOT EXISTS "Ops";
CREATE SINK c FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK totals CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.c SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK public.totals SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.b RENAME TO a; -- refused
CREATE TABLE "Ops".c (id int PRIMARY KEY, v varchar);
CREATE SINK "A" FROM public.t WITH (connector = 'blackhole');
ALTER SINK public."A" SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public.b CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK d CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK a CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.totals SET SCHEMA rw_catalog; -- refused
ALTER SINK c CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
SET streaming_max_parallelism = 512;
ALTER SINK public.a SWAP WITH b; -- ok
ALTER SINK public.a SWAP WITH totals; -- ok
ALTER SINK a OWNER TO rwadmin; -- ok
CREATE SCHEMA IF NOT EXISTS "Ops";
ALTER SINK public."A" SET SCHEMA archive; -- refused
ALTER SINK "A" SWAP WITH public.a; -- ok
ALTER SINK "Ops".totals SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public.totals RENAME TO a; -- refused
DROP SINK IF EXISTS c;
ALTER SINK a SWAP WITH public.totals; -- ok
CREATE SCHEMA archive;
ALTER SINK a CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK "A" CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.totals SWAP WITH archive.c; -- refused
ALTER SINK "A" SET SCHEMA public; -- ok
ALTER SINK b SET SCHEMA public; -- ok
ALTER SINK c OWNER TO CURRENT_USER; -- refused
CREATE SCHEMA IF NOT EXISTS "Ops";
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK public.totals OWNER TO root; -- ok
ALTER SINK public."A" CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.a RENAME TO d; -- ok
ALTER SINK d CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK totals RENAME TO totals; -- refused
ALTER SINK public.d CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK public.totals SET SCHEMA archive; -- ok
CREATE SINK c FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK totals SET SCHEMA archive; -- refused
ALTER SINK "Ops".a RENAME TO d; -- refused
ALTER SINK archive.totals CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK "A" OWNER TO ana_21; -- refused
ALTER SINK public.b SET SCHEMA rw_catalog; -- refused
ALTER SINK c CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK totals SET PARALLELISM = 1 DEFERRED; -- refused
ALTER SINK public.b RENAME TO a; -- ok
ALTER SINK public."A" OWNER TO ana_21; -- refused
ALTER SINK c RENAME TO c; -- refused
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK archive.totals RENAME TO b; -- ok
DROP SCHEMA archive CASCADE;
CREATE MATERIALIZED VIEW "Ops".b AS SELECT * FROM public.t;
CREATE USER ana_21 SUPERUSER;
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
DROP SINK IF EXISTS totals;
ALTER SINK public."A" SET SCHEMA "Ops"; -- ok
ALTER SINK d RENAME TO c; -- refused
ALTER SINK a OWNER TO bo_21; -- refused
ALTER SINK public.d CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK d CONNECTOR WITH (enable_compaction = true); -- refused
DROP SCHEMA "Ops" CASCADE;
ALTER SINK public.c SWAP WITH public.a; -- ok
ALTER SINK public.c SET PARALLELISM = 8 DEFERRED; -- ok
CREATE SINK b FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.a SWAP WITH c; -- ok
ALTER SINK totals SET SCHEMA archive; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK "A" FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK d FROM t WITH (connector = 'blackhole');
CREATE SINK totals FROM t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK totals SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK public.d SET SCHEMA archive; -- refused
CREATE TABLE public.a (id int PRIMARY KEY, v varchar);
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK c SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK b RENAME TO a; -- refused
ALTER SINK d OWNER TO root; -- ok
ALTER SINK "A" RENAME TO c; -- refused
ALTER SINK totals SWAP WITH archive.b; -- refused
ALTER SINK public."A" SWAP WITH public.c; -- ok
ALTER SINK totals CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public."A" SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK public.c SET SCHEMA sales; -- ok
ALTER SINK totals SWAP WITH public.d; -- ok
ALTER SINK sales.c OWNER TO postgres; -- ok
ALTER SINK public.totals CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK d SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.c SET SCHEMA rw_catalog; -- refused
ALTER SINK archive.b SWAP WITH b; -- refused
ALTER SINK "A" RENAME TO totals; -- refused
ALTER SINK "A" SWAP WITH sales.c; -- ok
SET streaming_max_parallelism = 512;
ALTER SINK "A" CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK sales."A" SWAP WITH public.totals; -- ok
ALTER SINK public."A" SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK public.c RENAME TO c; -- refused
DROP SCHEMA sales CASCADE;
ALTER SINK c SET SCHEMA archive; -- refused
ALTER SINK d RENAME TO d; -- refused
ALTER SINK a SWAP WITH public."A"; -- refused
ALTER SINK c SET SCHEMA archive; -- refused
ALTER SINK c RENAME TO b; -- ok
ALTER SINK "A" RENAME TO a; -- refused
DROP SINK "A";
ALTER SINK b SET PARALLELISM = 300 DEFERRED; -- refused
CREATE SCHEMA sales;
ALTER SINK public.b RENAME TO a; -- refused
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK archive.c SET PARALLELISM = 300 DEFERRED; -- refused
DROP SINK IF EXISTS public."A";
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK public.d SET SCHEMA "Ops"; -- refused
CREATE SINK public."A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK c SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK "Ops".b SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK public.c SET PARALLELISM = 1 DEFERRED; -- ok
SET sink_decouple = DEFAULT;
ALTER SINK b SWAP WITH c; -- ok
DROP SCHEMA sales;
ALTER SINK public.c SET PARALLELISM = 1 DEFERRED; -- ok
SET streaming_max_parallelism = 16;
ALTER SINK public."A" OWNER TO bo_22; -- refused
ALTER SINK totals RENAME TO "A"; -- refused
ALTER SINK public.d SET PARALLELISM = 1 DEFERRED; -- ok
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.b SWAP WITH public.b; -- ok
ALTER SINK a SWAP WITH d; -- refused
SET sink_decouple = false;
SET search_path = DEFAULT;
ALTER SINK totals CONNECTOR WITH (enable_compaction = true); -- refused
CREATE SINK totals FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE USER bo_22 SUPERUSER;
ALTER SINK c SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK c RENAME TO d; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK b FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK "A" FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK d FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK sales.d SWAP WITH public.b; -- refused
ALTER SINK "A" SWAP WITH public.b; -- ok
ALTER SINK public.b OWNER TO rwadmin; -- ok
ALTER SINK totals RENAME TO totals; -- refused
ALTER SINK public.d SET SCHEMA rw_catalog; -- refused
SET search_path TO 'archive, public';
ALTER SINK public."A" SET SCHEMA archive; -- refused
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'blackhole');
CREATE SINK totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.totals SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK public.d CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK totals SWAP WITH sales.d; -- refused
ALTER SINK c CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK public.b CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK b RENAME TO a; -- ok
ALTER SINK public.totals SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK b RENAME TO d; -- refused
ALTER SINK "A" CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK public.d SET SCHEMA sales; -- ok
SET search_path TO 'archive, public';
SET streaming_max_parallelism = 512;
ALTER SINK public.totals RENAME TO d; -- ok
ALTER SINK a SWAP WITH public.totals; -- refused
CREATE SCHEMA IF NOT EXISTS "Ops";
ALTER SINK c SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK b OWNER TO root; -- refused
ALTER SINK public.a RENAME TO "A"; -- refused
ALTER SINK public.c SET SCHEMA sales; -- ok
ALTER SINK public.a SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK public.d SET SCHEMA "Ops"; -- ok
ALTER SINK sales.c RENAME TO d; -- refused
ALTER SINK totals RENAME TO d; -- refused
ALTER SINK sales.c RENAME TO "A"; -- ok
ALTER SINK public."A" CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.a SET PARALLELISM = 1 DEFERRED; -- ok
DROP SINK IF EXISTS b;
ALTER SINK "A" OWNER TO CURRENT_USER; -- refused
ALTER SINK sales.d CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK d CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK totals SET SCHEMA archive; -- refused
ALTER SINK c SWAP WITH totals; -- refused
CREATE SINK "Ops".totals FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
SET streaming_max_parallelism = 4;
ALTER SINK sales."A" RENAME TO d; -- refused
CREATE SINK b FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SUBSCRIPTION totals FROM public.t WITH (retention = '1h');
CREATE SINK sales.totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.a RENAME TO totals; -- ok
CREATE USER ana_23 SUPERUSER;
CREATE SINK IF NOT EXISTS "Ops".d FROM public.t WITH (connector = 'blackhole');
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK sales."A" SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SINK c FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK b CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK b RENAME TO d; -- ok
ALTER SINK sales."A" SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK totals RENAME TO c; -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK a FROM t WITH (connector = 'blackhole');
CREATE SINK d FROM t WITH (connector = 'blackhole');
CREATE SINK b FROM t WITH (connector = 'blackhole');
CREATE TABLE totals (id int PRIMARY KEY, v varchar);
ALTER SINK public.a RENAME TO totals; -- refused
ALTER SINK public.a SWAP WITH public.a; -- ok
ALTER SINK b CONNECTOR WITH (password = 'p2'); -- refused
DROP SINK IF EXISTS totals;
SET search_path = sales;
ALTER SINK b CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK d SWAP WITH b; -- refused
CREATE USER bo_24 SUPERUSER;
ALTER SINK a RENAME TO b; -- refused
SET streaming_max_parallelism = 4;
ALTER SINK d OWNER TO root; -- refused
CREATE USER ana_24 SUPERUSER;
SET search_path TO 'archive, public';
ALTER SINK public.a SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.d SWAP WITH a; -- ok
ALTER SINK public.a SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK d RENAME TO totals; -- refused
ALTER SINK public.d SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public.d SET SCHEMA sales; -- ok
ALTER SINK sales.d SET PARALLELISM = 1 DEFERRED; -- ok
DROP SINK IF EXISTS c;
ALTER SINK public.b RENAME TO "A"; -- ok
ALTER SINK sales.d SWAP WITH public."A"; -- ok
ALTER SINK d RENAME TO d; -- refused
SET search_path TO DEFAULT;
ALTER SINK c CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
SET streaming_max_parallelism = 4;
ALTER SINK archive."A" SWAP WITH public.a; -- refused
ALTER SINK b SWAP WITH sales."A"; -- refused
ALTER SINK a SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public.d SWAP WITH sales."A"; -- ok
CREATE SINK d FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SINK IF NOT EXISTS public."A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
SET search_path TO sales, archive;
ALTER SINK public.a SWAP WITH a; -- refused
ALTER SINK sales.d RENAME TO totals; -- ok
SET search_path = 'archive, public';
CREATE SCHEMA "Ops";
ALTER SINK public.a CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK a SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public.a SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK d SET PARALLELISM = 8 DEFERRED; -- refused
ALTER SINK public."A" SET SCHEMA sales; -- ok
ALTER SINK totals RENAME TO d; -- refused
CREATE TABLE b (id int PRIMARY KEY, v varchar);
CREATE SINK "Ops"."A" FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK public.d RENAME TO b; -- refused
ALTER SINK sales."A" SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SINK IF NOT EXISTS "Ops".totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
SET streaming_max_parallelism = 512;
ALTER SINK sales."A" SET SCHEMA sales; -- ok
ALTER SINK d RENAME TO "A"; -- ok
ALTER SINK sales."A" CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK "Ops".totals SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK "A" SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK "Ops"."A" CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.a SWAP WITH a; -- ok
DROP USER ana_24;
ALTER SINK totals SET SCHEMA rw_catalog; -- refused
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK a FROM t WITH (connector = 'blackhole');
CREATE SINK b FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK c FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SCHEMA IF NOT EXISTS sales;
ALTER SINK public.c SWAP WITH public.c; -- ok
ALTER SINK public.b RENAME TO b; -- refused
ALTER SINK public.c OWNER TO postgres; -- ok
ALTER SINK public.a CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK c SET SINK_RATE_LIMIT = 100; -- ok
SET streaming_max_parallelism = 16;
ALTER SINK "Ops".b SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public.a CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK public.b SWAP WITH public.c; -- ok
ALTER SINK a SWAP WITH public.b; -- ok
ALTER SINK public.c SET SCHEMA archive; -- refused
ALTER SINK public.a SET SCHEMA "Ops"; -- refused
ALTER SINK public.c SWAP WITH c; -- ok
ALTER SINK public.a SET SCHEMA archive; -- refused
ALTER SINK public.c SWAP WITH public.b; -- ok
ALTER SINK c SET SCHEMA public; -- ok
ALTER SINK b CONNECTOR WITH (properties.batch.size = 4096); -- refused
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK public.b RENAME TO b; -- refused
ALTER SINK "A" RENAME TO c; -- refused
ALTER SINK public.c CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK a SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK c RENAME TO b; -- refused
ALTER SINK totals SET SCHEMA archive; -- refused
ALTER SINK public.a SET SCHEMA public; -- ok
ALTER SINK b CONNECTOR WITH (enable_compaction = true); -- ok
DROP SINK IF EXISTS totals;
ALTER SINK public.b CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.c SWAP WITH sales.c; -- refused
DROP SINK IF EXISTS totals;
ALTER SINK d OWNER TO rwadmin; -- refused
ALTER SINK c SET SCHEMA archive; -- ok
ALTER SINK c SET PARALLELISM = 1 DEFERRED; -- refused
ALTER SINK public.b SWAP WITH d; -- refused
CREATE SINK sales.b FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
DROP SINK IF EXISTS "A";
ALTER SINK b SET SCHEMA sales; -- refused
ALTER SINK a SET PARALLELISM = 1 DEFERRED; -- ok
CREATE SINK d FROM public.t WITH (connector = 'blackhole');
ALTER SINK d SET SCHEMA archive; -- ok
CREATE SCHEMA "Ops";
ALTER SINK archive.c CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK "A" SWAP WITH archive.d; -- refused
ALTER SINK archive.c RENAME TO a; -- ok
ALTER SINK sales.b CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK a OWNER TO postgres; -- ok
ALTER SINK sales.b RENAME TO b; -- refused
ALTER SINK archive.a RENAME TO totals; -- ok
DROP SINK IF EXISTS "Ops".b;
ALTER SINK archive.d RENAME TO totals; -- refused
ALTER SINK archive.d CONNECTOR WITH (password = 'p2'); -- refused
CREATE MATERIALIZED VIEW sales.totals AS SELECT * FROM public.t;
ALTER SINK d RENAME TO "A"; -- refused
CREATE SINK IF NOT EXISTS public.c FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
DROP SINK b;
SET streaming_max_parallelism = 4;
ALTER SINK c CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK public.c CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK archive.d SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK a OWNER TO root; -- ok
CREATE SINK b FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
SET search_path = archive, "Ops";
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK archive.totals CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
CREATE SINK c FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.totals SET SCHEMA sales; -- refused
DROP SINK IF EXISTS "A";

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK d FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK totals FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK b FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK b SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK public.totals SET SINK_RATE_LIMIT = 100; -- ok
SET streaming_max_parallelism = 16;
ALTER SINK d CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK totals SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK d SET PARALLELISM = 300 DEFERRED; -- refused
CREATE SINK IF NOT EXISTS d FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK public.b OWNER TO ana_26; -- refused
ALTER SINK public.b SET SCHEMA archive; -- refused
ALTER SINK totals RENAME TO totals; -- refused
ALTER SINK public.b SET SCHEMA archive; -- refused
ALTER SINK totals RENAME TO c; -- ok
SET sink_decouple = 'enable';
ALTER SINK public.d RENAME TO b; -- refused
ALTER SINK "Ops".c RENAME TO c; -- refused
ALTER SINK public.c CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
CREATE SINK "A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK d SET SCHEMA sales; -- ok
ALTER SINK public.c SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SUBSCRIPTION a FROM public.t WITH (retention = '1h');
ALTER SINK public."A" SWAP WITH public.c; -- ok
ALTER SINK b CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK a SET PARALLELISM = 1 DEFERRED; -- refused
ALTER SINK public."A" RENAME TO c; -- refused
ALTER SINK d SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK c SET PARALLELISM = 1 DEFERRED; -- ok
SET sink_decouple = false;
ALTER SINK d SET PARALLELISM = 8 DEFERRED; -- refused
ALTER SINK sales.d SWAP WITH public."A"; -- ok
CREATE USER bo_26 SUPERUSER;
SET streaming_max_parallelism = 512;
ALTER SINK archive.totals SET SCHEMA public; -- refused
ALTER SINK "A" OWNER TO bo_26; -- refused
ALTER SINK sales."A" CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.b CONNECTOR WITH (properties.batch.size = 4096); -- ok
CREATE SINK IF NOT EXISTS d FROM public.t WITH (connector = 'blackhole');
DROP SINK IF EXISTS totals;
ALTER SINK totals RENAME TO b; -- refused
ALTER SINK archive.b SET PARALLELISM = 8 DEFERRED; -- refused
ALTER SINK public.b SET SCHEMA archive; -- refused
SET search_path = sales, sales;
SET search_path TO Sales, public;
ALTER SINK b SWAP WITH d; -- ok
ALTER SINK sales."A" SET SCHEMA sales; -- ok
ALTER SINK public.c SWAP WITH public.d; -- ok
ALTER SINK public.d SET SCHEMA rw_catalog; -- refused
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK public.d SET SCHEMA archive; -- refused
ALTER SINK sales."A" SET SCHEMA sales; -- ok
DROP SINK public.d;
ALTER SINK c CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK public.c RENAME TO c; -- refused
ALTER SINK "A" SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK sales."A" SET PARALLELISM = 1 DEFERRED; -- ok
CREATE SCHEMA archive;
CREATE SINK totals FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK c CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
CREATE SINK IF NOT EXISTS a FROM "Ops".a WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK a SET SCHEMA public; -- refused
ALTER SINK b SET SCHEMA sales; -- ok
ALTER SINK sales.totals SET SCHEMA "Ops"; -- refused
CREATE SINK IF NOT EXISTS archive."A" FROM public.t WITH (connector = 'blackhole');
ALTER SINK "Ops"."A" SET PARALLELISM = 1 DEFERRED; -- refused
ALTER SINK c CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK "A" CONNECTOR WITH (properties.batch.size = 4096); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK "A" FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK d FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK a FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK d RENAME TO "A"; -- refused
ALTER SINK "A" SWAP WITH a; -- ok
ALTER SINK public.d RENAME TO b; -- ok
ALTER SINK public.a SWAP WITH public.b; -- ok
ALTER SINK public.b SET SCHEMA rw_catalog; -- refused
ALTER SINK b SET SCHEMA "Ops"; -- refused
ALTER SINK public.a CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK public.a RENAME TO d; -- ok
DROP SINK IF EXISTS totals;
ALTER SINK b SWAP WITH b; -- ok
CREATE USER ana_27 SUPERUSER;
ALTER SINK d SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK b SWAP WITH "A"; -- ok
ALTER SINK public.d CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
ALTER SINK public.d SWAP WITH a; -- refused
SET search_path TO 'archive, public';
SET search_path = Sales, public;
ALTER SINK "A" SWAP WITH public.b; -- ok
ALTER SINK a CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
CREATE VIEW a AS SELECT * FROM public.t;
ALTER SINK public.b SWAP WITH archive.b; -- refused
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.d SET SCHEMA sales; -- ok
CREATE SINK c FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK b SWAP WITH sales.d; -- ok
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK IF NOT EXISTS public.d FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
SET search_path = DEFAULT;
ALTER SINK b SET SCHEMA archive; -- refused
ALTER SINK d SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.b CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK archive.totals SWAP WITH "A"; -- refused
SET search_path TO "Ops", sales;
CREATE SCHEMA "Ops";
CREATE SINK "Ops".totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK sales.b CONNECTOR WITH (enable_compaction = true); -- ok
ALTER SINK public.d CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK "Ops".totals RENAME TO d; -- ok
ALTER SINK b CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
CREATE SCHEMA IF NOT EXISTS archive;
CREATE SINK "A" FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK public.c CONNECTOR WITH (enable_compaction = true); -- refused
CREATE SINK c FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
DROP SINK IF EXISTS sales.a;
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK c RENAME TO d; -- refused
ALTER SINK c SET SCHEMA archive; -- ok
ALTER SINK c OWNER TO rwadmin; -- refused
ALTER SINK public.d RENAME TO b; -- refused
CREATE SINK IF NOT EXISTS sales."A" FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
SET search_path = DEFAULT;
ALTER SINK totals SET SCHEMA rw_catalog; -- refused
ALTER SINK d SET SCHEMA "Ops"; -- refused
CREATE SINK totals FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK archive.c RENAME TO totals; -- ok
ALTER SINK b OWNER TO root; -- ok
ALTER SINK public.c RENAME TO d; -- refused
ALTER SINK sales."A" SET SCHEMA sales; -- ok
ALTER SINK public.d SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK sales.b CONNECTOR WITH (enable_compaction = true); -- ok
CREATE SINK "Ops".c FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK archive.totals OWNER TO rwadmin; -- ok
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK c FROM t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SINK d FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK b FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK a FROM public.t WITH (connector = 'blackhole');
CREATE USER ana_28 SUPERUSER;
ALTER SINK totals SET PARALLELISM = 8 DEFERRED; -- refused
ALTER SINK d SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK "Ops".d SET PARALLELISM = 8 DEFERRED; -- refused
CREATE SCHEMA archive;
ALTER SINK public.b SWAP WITH public.a; -- ok
SET sink_decouple = 'enable';
ALTER SINK d CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.c SET SCHEMA "Ops"; -- refused
CREATE SINK IF NOT EXISTS sales.totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SCHEMA "Ops";
ALTER SINK totals SET SCHEMA archive; -- refused
ALTER SINK a SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK c SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.a CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
CREATE SINK public.totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK "A" FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.b CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK sales.b SET PARALLELISM = 8 DEFERRED; -- refused
CREATE SCHEMA IF NOT EXISTS "Ops";
SET search_path = DEFAULT;
ALTER SINK b OWNER TO rwadmin; -- ok
ALTER SINK public.totals CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK sales.totals CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.d SET SINK_RATE_LIMIT = 100; -- ok
SET search_path TO DEFAULT;
ALTER SINK b SET SCHEMA public; -- ok
ALTER SINK public."A" SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK public.b SWAP WITH public.a; -- ok
ALTER SINK public.c OWNER TO ana_28; -- ok
ALTER SINK public.b SET SCHEMA sales; -- ok
ALTER SINK d CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK totals CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK public."A" SWAP WITH public.d; -- ok
CREATE SCHEMA IF NOT EXISTS sales;
ALTER SINK c SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK c SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK d SWAP WITH "A"; -- ok
ALTER SINK "Ops".b CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public."A" SET SCHEMA "Ops"; -- ok
ALTER SINK c CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK totals CONNECTOR WITH (enable_compaction = true); -- refused
CREATE SINK "A" FROM public.t WITH (connector = 'blackhole');
SET streaming_max_parallelism = 16;
ALTER SINK sales.b RENAME TO a; -- ok
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK archive.c FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
DROP SINK IF EXISTS sales.c;
ALTER SINK archive.c SET SCHEMA public; -- refused
CREATE SINK archive.totals FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.b SET PARALLELISM = 300 DEFERRED; -- refused
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
SET search_path = sales;
DROP SINK IF EXISTS d;
CREATE SINK "A" INTO public.u FROM public.t;
ALTER SINK "A" SET PARALLELISM = 8 DEFERRED; -- ok
SET search_path TO Sales, public;
ALTER SINK a OWNER TO rwadmin; -- ok
ALTER SINK sales.totals SET SCHEMA rw_catalog; -- refused
ALTER SINK public.b SET PARALLELISM = 300 DEFERRED; -- refused
CREATE SCHEMA IF NOT EXISTS sales;
ALTER SINK public.c RENAME TO totals; -- refused
ALTER SINK sales."A" SET PARALLELISM = 8 DEFERRED; -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK "A" FROM t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SINK totals FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK b FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.totals RENAME TO "A"; -- refused
ALTER SINK totals SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK public.totals CONNECTOR WITH (properties.batch.size = 4096); -- ok
CREATE SINK sales.totals FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK "A" CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
ALTER SINK sales.totals SET SCHEMA archive; -- refused
SET sink_decouple = 'enable';
SET search_path = 'archive, public';
ALTER SINK d SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK public.b RENAME TO b; -- refused
ALTER SINK public."A" RENAME TO d; -- ok
ALTER SINK public.b CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.b RENAME TO totals; -- refused
CREATE SINK "A" FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SCHEMA "Ops";
ALTER SINK public.totals RENAME TO a; -- ok
ALTER SINK public.a CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK a RENAME TO c; -- ok
ALTER SINK public.d SET PARALLELISM = 300 DEFERRED; -- refused
DROP SINK IF EXISTS c;
SET streaming_max_parallelism = 4;
ALTER SINK sales.totals SET PARALLELISM = 8 DEFERRED; -- ok
CREATE SINK c FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SINK totals FROM public.t WITH (connector = 'blackhole');
ALTER SINK public.d SWAP WITH public.b; -- ok
SET streaming_max_parallelism = 16;
ALTER SINK totals CONNECTOR WITH (properties.batch.size = 4096); -- refused
SET sink_decouple = false;
ALTER SINK public.totals SET SINK_RATE_LIMIT = 100; -- ok
SET search_path = DEFAULT;
ALTER SINK "Ops".d SWAP WITH d; -- refused
ALTER SINK c SET SCHEMA "Ops"; -- ok
CREATE VIEW a AS SELECT * FROM public.t;
SET search_path = Sales, public;
ALTER SINK public.d SET SCHEMA archive; -- refused
CREATE SCHEMA archive;
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK "Ops".c SET SCHEMA rw_catalog; -- refused
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK b SET SCHEMA sales; -- ok
ALTER SINK sales.totals OWNER TO postgres; -- ok
ALTER SINK sales.totals SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK "A" CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
CREATE SINK IF NOT EXISTS d FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE VIEW c AS SELECT * FROM public.t;
ALTER SINK sales.b RENAME TO a; -- ok
ALTER SINK totals SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.totals SET SCHEMA "Ops"; -- ok
ALTER SINK c CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK d SET SCHEMA rw_catalog; -- refused
ALTER SINK public.d RENAME TO c; -- refused
ALTER SINK public."A" SET SCHEMA archive; -- ok
DROP SCHEMA sales CASCADE;
ALTER SINK "Ops".d SET SCHEMA sales; -- refused
ALTER SINK "Ops".totals SET SCHEMA public; -- refused
ALTER SINK "Ops".c RENAME TO c; -- refused
ALTER SINK archive."A" RENAME TO d; -- ok
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SCHEMA IF NOT EXISTS "Ops";
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK archive.d SET SINK_RATE_LIMIT = 100; -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK "A" FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK b FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK a FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
SET search_path TO public, sales;
ALTER SINK public."A" OWNER TO postgres; -- ok
ALTER SINK public.a OWNER TO postgres; -- ok
ALTER SINK c RENAME TO "A"; -- refused
ALTER SINK public.a SET SCHEMA archive; -- refused
CREATE SINK totals INTO public.u FROM public.t;
ALTER SINK public.totals SET SCHEMA archive; -- refused
SET search_path TO public;
ALTER SINK public."A" SWAP WITH totals; -- ok
CREATE SCHEMA IF NOT EXISTS sales;
ALTER SINK totals SET SCHEMA public; -- ok
SET streaming_max_parallelism = 512;
DROP SINK public.a;
ALTER SINK public.totals OWNER TO CURRENT_USER; -- refused
ALTER SINK totals SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK b SWAP WITH totals; -- ok
CREATE VIEW c AS SELECT * FROM public.t;
SET search_path = public, archive;
ALTER SINK public."A" OWNER TO bo_30; -- refused
ALTER SINK b SWAP WITH totals; -- ok
SET sink_decouple = DEFAULT;
ALTER SINK totals RENAME TO a; -- ok
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK public.b SET SINK_RATE_LIMIT = 100; -- ok
CREATE SINK totals FROM public.t WITH (connector = 'blackhole');
DROP SINK IF EXISTS "A";
CREATE SINK archive.d FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK a OWNER TO root; -- ok
ALTER SINK public.b SWAP WITH a; -- ok
CREATE SINK sales.b INTO public.u FROM public.t;
ALTER SINK public.a SET SCHEMA "Ops"; -- refused
ALTER SINK d SET SCHEMA public; -- ok
ALTER SINK sales.b RENAME TO c; -- ok
ALTER SINK public.b SWAP WITH archive.a; -- refused
ALTER SINK sales.c CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK totals SWAP WITH totals; -- ok
CREATE SINK public."A" INTO public.u FROM public.t;
ALTER SINK public.a SET SCHEMA public; -- ok
ALTER SINK b SET SCHEMA public; -- ok
DROP SINK IF EXISTS totals;
ALTER SINK b SWAP WITH public.a; -- ok
ALTER SINK "A" RENAME TO "A"; -- refused
ALTER SINK public.d CONNECTOR WITH (enable_compaction = true); -- ok
SET sink_decouple = false;
ALTER SINK public.d SET PARALLELISM = 300 DEFERRED; -- ok
SET sink_decouple = true;
ALTER SINK sales.c SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK public."A" RENAME TO a; -- refused
ALTER SINK public.b RENAME TO "A"; -- refused
ALTER SINK d RENAME TO a; -- refused
ALTER SINK sales.c SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK d SWAP WITH public."A"; -- ok
ALTER SINK sales.c SET PARALLELISM = 1 DEFERRED; -- ok
DROP SINK "A";
ALTER SINK c SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK public.a SWAP WITH totals; -- refused
CREATE SINK archive.d INTO public.u FROM public.t;
CREATE SINK archive."A" FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK archive.d SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK "A" CONNECTOR WITH (enable_compaction = true); -- refused
CREATE SINK "A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK public.totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK archive.d OWNER TO bo_30; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK totals FROM t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SINK c FROM t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SINK d FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.d RENAME TO d; -- refused
CREATE MATERIALIZED VIEW b AS SELECT * FROM public.t;
ALTER SINK public.d CONNECTOR WITH (password = 'p2'); -- refused
CREATE SINK IF NOT EXISTS c FROM "Ops"."A" WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK public.d CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK public.d SWAP WITH public.totals; -- ok
ALTER SCHEMA sales RENAME TO archive;
ALTER SINK public.d OWNER TO ana_31; -- refused
ALTER SINK c SET SCHEMA archive; -- ok
CREATE SCHEMA IF NOT EXISTS sales;
ALTER SINK "Ops".a CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK d SET SCHEMA "Ops"; -- refused
CREATE SINK a FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK public.totals CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK totals RENAME TO b; -- refused
ALTER SINK public.a SET SCHEMA public; -- ok
SET search_path TO archive, archive;
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK archive.c SET PARALLELISM = 300 DEFERRED; -- refused
SET streaming_max_parallelism = 512;
ALTER SINK archive.c CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.a OWNER TO ana_31; -- refused
ALTER SINK public.totals SWAP WITH "Ops".totals; -- refused
ALTER SINK public.d SET SCHEMA rw_catalog; -- refused
ALTER SINK b SET SCHEMA public; -- refused
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK archive.a CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK b SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK b SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK "Ops".b SET PARALLELISM = 1 DEFERRED; -- refused
ALTER SINK c RENAME TO totals; -- refused
CREATE SCHEMA "Ops";
SET sink_decouple = true;
ALTER SINK public."A" SET SCHEMA public; -- refused
ALTER SINK d RENAME TO a; -- refused
ALTER SINK c SET SCHEMA archive; -- ok
ALTER SINK d SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK public.a RENAME TO d; -- refused
CREATE SINK a FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
SET streaming_max_parallelism = 512;
ALTER SINK "Ops".b SET SCHEMA sales; -- refused
CREATE USER ana_31 SUPERUSER;
ALTER SINK totals CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.a SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK d OWNER TO ana_31; -- refused
ALTER SINK archive.a SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK archive.c SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK a SET SCHEMA archive; -- ok
ALTER SINK archive.totals SET SCHEMA rw_catalog; -- refused
ALTER SINK c SET SCHEMA "Ops"; -- ok
ALTER SINK archive.b OWNER TO bo_31; -- refused
CREATE INDEX "A" ON public.t (v);
CREATE SINK d FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK IF NOT EXISTS d FROM sales.c WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.totals RENAME TO c; -- ok
ALTER SINK "Ops".c RENAME TO b; -- ok
SET sink_decouple = 'enable';
ALTER SINK archive.b OWNER TO ana_31; -- ok
CREATE SINK IF NOT EXISTS d FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK archive.a CONNECTOR WITH (commit_checkpoint_interval = 1); -- ok
ALTER SINK archive.a CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK archive.d OWNER TO rwadmin; -- ok
ALTER SINK archive.totals SET PARALLELISM = 1 DEFERRED; -- ok
SET search_path TO Sales, public;

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK "A" FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK d FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK c FROM t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK public.c RENAME TO "A"; -- refused
ALTER SINK public.c RENAME TO d; -- refused
ALTER SINK archive.d CONNECTOR WITH (password = 'p2'); -- refused
CREATE SCHEMA archive;
ALTER SINK "A" RENAME TO totals; -- ok
ALTER SINK public.totals SET SCHEMA sales; -- ok
ALTER SINK sales.totals SET SCHEMA "Ops"; -- refused
CREATE SINK totals FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.c RENAME TO totals; -- refused
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK c SWAP WITH public.c; -- ok
ALTER SINK archive.b CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
CREATE SINK b FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.d SWAP WITH public.b; -- ok
SET search_path TO Sales, public;
SET search_path TO sales;
ALTER SCHEMA sales RENAME TO "Ops";
ALTER SINK public.d CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK c SWAP WITH d; -- refused
ALTER SINK public.b RENAME TO a; -- ok
ALTER SINK "Ops".totals SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK "Ops".totals CONNECTOR WITH (properties.batch.size = 4096); -- refused
CREATE SINK "Ops"."A" FROM public.t WITH (connector = 'blackhole');
ALTER SINK public.totals CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
SET search_path TO archive;
ALTER SINK public.totals SET SCHEMA public; -- ok
CREATE SINK IF NOT EXISTS "Ops".d FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK IF NOT EXISTS "Ops".a FROM public.t WITH (connector = 'blackhole');
ALTER SINK public.totals CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.a CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.d SET SCHEMA rw_catalog; -- refused
SET search_path TO "Ops", sales;
DROP SINK IF EXISTS public.totals;
ALTER SINK d SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK "Ops".d SET SINK_RATE_LIMIT = 100; -- ok
SET streaming_max_parallelism = 16;
ALTER SINK totals SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK d SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK d SET SCHEMA archive; -- ok
CREATE SINK archive.totals FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE USER ana_32 SUPERUSER;
ALTER SINK public.c SET SCHEMA public; -- ok
SET search_path TO DEFAULT;
ALTER SINK public.a SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK a RENAME TO "A"; -- ok
SET search_path TO 'archive, public';
ALTER SINK archive.totals OWNER TO ana_32; -- ok
ALTER SINK public."A" CONNECTOR WITH (properties.batch.size = 4096); -- ok
SET search_path = "Ops";
ALTER SINK "A" CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK d RENAME TO totals; -- refused
ALTER SINK public.d CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.d CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.d OWNER TO postgres; -- ok
ALTER SINK public.d SET SCHEMA archive; -- refused
ALTER SINK "Ops"."A" SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.b SET SCHEMA public; -- refused
ALTER SINK "Ops".totals CONNECTOR WITH (properties.batch.size = 4096); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK d FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK totals FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK "A" FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE MATERIALIZED VIEW a AS SELECT * FROM public.t;
ALTER SINK public.totals CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK totals CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK "A" SET PARALLELISM = 1 DEFERRED; -- ok
SET sink_decouple = true;
CREATE SINK b FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK public.totals SWAP WITH public.a; -- refused
ALTER SINK public.b SWAP WITH public.totals; -- ok
SET search_path = archive, public;
ALTER SINK public.totals SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK d SET PARALLELISM = 8 DEFERRED; -- ok
CREATE USER bo_33 SUPERUSER;
ALTER SINK public.totals OWNER TO CURRENT_USER; -- refused
ALTER SINK public.b SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK a CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK public.b RENAME TO "A"; -- refused
CREATE SINK sales.d FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK c SET SCHEMA "Ops"; -- refused
ALTER SINK b SWAP WITH public.b; -- ok
ALTER SINK c RENAME TO d; -- refused
ALTER SINK public.d SET SINK_RATE_LIMIT = 100; -- ok
CREATE SINK c FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.totals RENAME TO d; -- refused
ALTER SINK d SET SCHEMA rw_catalog; -- refused
ALTER SINK public.b CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK archive.c SET PARALLELISM = 1 DEFERRED; -- refused
ALTER SINK c SWAP WITH totals; -- ok
CREATE SINK IF NOT EXISTS public."A" FROM "A" WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK d CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK public."A" RENAME TO b; -- refused
CREATE SCHEMA archive;
ALTER SINK public.c SET BACKFILL_RATE_LIMIT = 100; -- ok
SET sink_decouple = true;
ALTER SINK c SET SCHEMA archive; -- ok
SET sink_decouple = 'enable';
ALTER SINK d SET SINK_RATE_LIMIT = 100; -- ok
SET streaming_max_parallelism = 16;
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK public.b CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.totals OWNER TO rwadmin; -- ok
ALTER SINK public.b CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK public."A" SET SCHEMA public; -- ok
CREATE SUBSCRIPTION a FROM public.t WITH (retention = '1h');
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK "A" RENAME TO "A"; -- refused
ALTER SINK d SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.d CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK b CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
CREATE SINK "A" FROM public.t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK "A" OWNER TO ana_33; -- refused
CREATE USER ana_33 SUPERUSER;
ALTER SINK d SET PARALLELISM = 8 DEFERRED; -- ok
ALTER SINK public.b SET SINK_RATE_LIMIT = 100; -- ok
CREATE SINK totals FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK sales.totals CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK a SET BACKFILL_RATE_LIMIT = 100; -- refused
CREATE SINK IF NOT EXISTS c FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK "A" OWNER TO ana_33; -- ok
CREATE SINK d FROM public.t WITH (connector = 'blackhole');
ALTER SINK totals CONNECTOR WITH (enable_compaction = true); -- refused
DROP SINK IF EXISTS b;
ALTER SINK public.b RENAME TO "A"; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK c FROM t WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
CREATE SINK b FROM t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK d FROM t WITH (connector = 'blackhole');
CREATE SINK totals FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
SET search_path TO public, public;
CREATE SINK IF NOT EXISTS d FROM public.d WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
DROP SINK IF EXISTS a;
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SINK public."A" FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.d CONNECTOR WITH (commit_checkpoint_interval = 1); -- refused
ALTER SINK public.d CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.b SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK b CONNECTOR WITH (properties.batch.size = 4096); -- refused
CREATE SINK IF NOT EXISTS b FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
CREATE SCHEMA archive;
ALTER SINK b OWNER TO CURRENT_USER; -- refused
ALTER SINK public.c CONNECTOR WITH (password = 'p2'); -- ok
CREATE SINK IF NOT EXISTS public.c FROM public.t WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK "A" OWNER TO root; -- ok
ALTER SINK b SWAP WITH public.totals; -- ok
CREATE SUBSCRIPTION a FROM public.t WITH (retention = '1h');
ALTER SINK public.totals CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK c SWAP WITH a; -- refused
SET search_path = Sales, public;
ALTER SINK d RENAME TO "A"; -- refused
ALTER SINK public.totals SET PARALLELISM = 300 DEFERRED; -- refused
DROP SINK IF EXISTS "Ops".a;
SET search_path TO sales, public;
ALTER SINK public."A" RENAME TO totals; -- refused
ALTER SINK public.b SET SCHEMA archive; -- ok
ALTER SINK b SET PARALLELISM = 8 DEFERRED; -- refused
ALTER SINK b SET SCHEMA rw_catalog; -- refused
ALTER SINK totals SWAP WITH a; -- refused
ALTER SINK b SWAP WITH archive.b; -- refused
ALTER SINK c CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public."A" SWAP WITH public.d; -- ok
CREATE SINK b FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK archive.b RENAME TO b; -- refused
ALTER SINK "A" SET BACKFILL_RATE_LIMIT = 100; -- ok
SET search_path = public;
SET streaming_max_parallelism = 512;
ALTER SINK c CONNECTOR WITH (enable_compaction = true); -- refused
CREATE SINK IF NOT EXISTS d FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.totals RENAME TO d; -- refused
ALTER SINK public.b SET SCHEMA public; -- refused
ALTER SINK archive.b RENAME TO "A"; -- ok
ALTER SINK totals SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK "Ops".c CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.c RENAME TO c; -- refused
ALTER SINK public.totals CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK public.d SET SCHEMA public; -- ok
ALTER SINK "Ops"."A" SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK public.b SET SINK_RATE_LIMIT = 100; -- refused
CREATE SINK IF NOT EXISTS totals FROM public.t WITH (connector = 'clickhouse', type = 'append-only', force_append_only = 'true', clickhouse.url = 'http://127.0.0.1:19999', clickhouse.user = 'u', clickhouse.password = 'p', clickhouse.database = 'd', clickhouse.table = 't');
ALTER SINK sales.b SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK archive."A" SET SCHEMA rw_catalog; -- refused
ALTER SINK sales.c SET SCHEMA "Ops"; -- refused
ALTER SINK a OWNER TO postgres; -- refused
CREATE SINK IF NOT EXISTS c FROM "A" WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
CREATE SINK b INTO public.u FROM public.t;
ALTER SINK b SET SINK_RATE_LIMIT = 100; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
CREATE SINK b FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE SINK a FROM t WITH (connector = 'blackhole');
CREATE SINK "A" FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE TABLE sales.c (id int PRIMARY KEY, v varchar);
DROP SINK IF EXISTS b;
ALTER SINK public.a SWAP WITH public."A"; -- ok
ALTER SINK "Ops".totals OWNER TO CURRENT_USER; -- refused
ALTER SINK "A" SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public."A" SET SINK_RATE_LIMIT = 100; -- refused
CREATE SCHEMA IF NOT EXISTS "Ops";
ALTER SINK public."A" RENAME TO totals; -- ok
CREATE SINK IF NOT EXISTS a FROM c WITH (connector = 'iceberg', type = 'append-only', force_append_only = 'true', catalog.type = 'storage', warehouse.path = 's3://b/w', s3.endpoint = 'http://127.0.0.1:19999', s3.region = 'r', s3.access.key = 'a', s3.secret.key = 'k', database.name = 'd', table.name = 't', create_table_if_not_exists = 'true');
ALTER SINK public.a SWAP WITH public.a; -- ok
ALTER SINK a SET SCHEMA rw_catalog; -- refused
ALTER SINK public.a CONNECTOR WITH (enable_compaction = true); -- refused
CREATE USER ana_35 SUPERUSER;
ALTER SINK public.totals SET SCHEMA public; -- ok
DROP SINK IF EXISTS a;
SET search_path TO public;
ALTER SINK public.totals OWNER TO bo_35; -- refused
ALTER SINK public.totals RENAME TO "A"; -- ok
CREATE SINK d FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK d SWAP WITH d; -- ok
SET search_path TO DEFAULT;
CREATE MATERIALIZED VIEW b AS SELECT * FROM public.t;
ALTER SINK archive.b SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK public.d SET SCHEMA archive; -- refused
ALTER SINK "A" OWNER TO postgres; -- ok
SET search_path = public;
ALTER SINK public."A" SWAP WITH b; -- refused
ALTER SINK public.d CONNECTOR WITH (password = 'p2'); -- refused
CREATE SINK IF NOT EXISTS a FROM public.t WITH (connector = 'blackhole');
ALTER SINK public."A" SET SCHEMA archive; -- refused
ALTER SINK public.a OWNER TO CURRENT_USER; -- refused
ALTER SINK c SET SCHEMA public; -- refused
ALTER SINK d RENAME TO a; -- refused
ALTER SINK "A" SWAP WITH d; -- ok
ALTER SINK public.a SWAP WITH public.d; -- ok
SET search_path TO "Ops";
ALTER SINK d SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK public.a SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK public.a SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK "Ops".b SET SCHEMA "Ops"; -- refused
ALTER SINK public."A" SET SCHEMA "Ops"; -- ok
ALTER SINK c SET SINK_RATE_LIMIT = 100; -- refused
CREATE SINK d INTO public.u FROM public.t;
ALTER SINK a RENAME TO b; -- refused
ALTER SINK sales.totals RENAME TO b; -- refused
ALTER SINK d CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.a RENAME TO a; -- refused
SET search_path TO DEFAULT;
ALTER SINK public.a SWAP WITH "Ops"."A"; -- ok
CREATE SCHEMA IF NOT EXISTS archive;
ALTER SINK public."A" SET SINK_RATE_LIMIT = 100; -- refused
CREATE SINK IF NOT EXISTS sales.d FROM public.t WITH (connector = 'blackhole');
ALTER SINK public."A" SET PARALLELISM = 300 DEFERRED; -- refused
CREATE USER bo_35 SUPERUSER;
DROP MATERIALIZED VIEW b;
ALTER SINK sales.d SET SCHEMA "Ops"; -- refused
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'redis', redis.url = 'redis://127.0.0.1:19999', primary_key = 'id') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK d SET PARALLELISM = 300 DEFERRED; -- refused
ALTER SINK sales.d SET PARALLELISM = 1 DEFERRED; -- ok
ALTER SINK sales.d SET SCHEMA "Ops"; -- refused
CREATE SINK IF NOT EXISTS "A" FROM public.t WITH (connector = 'blackhole');
ALTER SINK "Ops".a SET SINK_RATE_LIMIT = 100; -- ok
ALTER SINK public.d CONNECTOR WITH (enable_compaction = true); -- refused
ALTER SINK "Ops".d RENAME TO b; -- ok
