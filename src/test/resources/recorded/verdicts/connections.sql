-- Recorded from a running RisingWave 3.0.3: docs/verdicts.md gives the method. Each paragraph ran in an empty database.

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.security.protocol = 'sasl_plaintext'); -- breaks

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.security.protocol = 'sasl_plaintext', properties.sasl.mechanism = 'PLAIN'); -- breaks

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.security.protocol = 'sasl_ssl', properties.sasl.mechanism = 'SCRAM-SHA-256', properties.sasl.username = 'u'); -- breaks

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE SINK s FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK s CONNECTOR WITH (properties.sasl.mechanism = 'PLAIN'); -- ok

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
INSERT INTO t VALUES (1, 'a'), (2, 'b');
CREATE SOURCE bus (id int, v varchar) WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'feed') FORMAT PLAIN ENCODE JSON;
CREATE TABLE fed (id int PRIMARY KEY, v varchar) WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'feed') FORMAT PLAIN ENCODE JSON;
CREATE CONNECTION link WITH (type = 'kafka', properties.bootstrap.server = '127.0.0.1:19092');
CREATE SINK a INTO u FROM t;
DROP TABLE u;
ALTER SINK a RENAME TO a2; -- refused
ALTER SINK a RENAME TO a3; -- refused
ALTER SINK a2 RENAME TO a3; -- refused
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SINK b INTO u FROM t;
CREATE SINK c FROM u WITH (connector = 'blackhole');
DROP TABLE t CASCADE;
ALTER SINK c RENAME TO c2; -- ok
ALTER SINK b RENAME TO b2; -- refused
CREATE SINK k FROM u WITH (connector = 'kafka', connection = link, topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK k CONNECTOR WITH (properties.client.id = 'x'); -- ok
ALTER SINK k CONNECTOR WITH (properties.sasl.username = 'x'); -- ok
ALTER CONNECTION link CONNECTOR WITH (properties.security.protocol = 'plaintext');
ALTER SINK k CONNECTOR WITH (properties.security.protocol = 'plaintext'); -- refused
ALTER SINK k CONNECTOR WITH (properties.batch.size = 4096); -- ok
ALTER SINK k RENAME TO k2; -- ok
DROP CONNECTION link CASCADE;
ALTER SINK k2 RENAME TO k3; -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
INSERT INTO t VALUES (1, 'a'), (2, 'b');
CREATE SOURCE bus (id int, v varchar) WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'feed') FORMAT PLAIN ENCODE JSON;
CREATE TABLE fed (id int PRIMARY KEY, v varchar) WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'feed') FORMAT PLAIN ENCODE JSON;
CREATE CONNECTION link WITH (type = 'kafka', properties.bootstrap.server = '127.0.0.1:19092');
CREATE SINK g INTO t FROM u;
ALTER SINK public.g RENAME TO d; -- ok
CREATE SINK sales.e FROM public.u WITH (connector = 'blackhole', snapshot = 'false');
CREATE SINK e FROM public.bus WITH (connector = 'kafka', connection = link, topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK sales.d SET PARALLELISM = 2; -- refused
CREATE SOURCE c (id int, v varchar) WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'feed') FORMAT PLAIN ENCODE JSON;
CREATE TABLE b (id int PRIMARY KEY, v varchar);
ALTER SINK sales.e SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK public.e SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SOURCE a (id int, v varchar) WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'feed') FORMAT PLAIN ENCODE JSON;
CREATE SINK f FROM bus WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders', snapshot = 'false') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
CREATE TABLE sales.c (id int PRIMARY KEY, v varchar) WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'feed') FORMAT PLAIN ENCODE JSON;
DROP TABLE public.fed CASCADE;
DROP CONNECTION link CASCADE;
DROP SINK sales.e;
CREATE MATERIALIZED VIEW sales.g AS SELECT id, v FROM public.bus;
ALTER SINK f SET PARALLELISM = 2; -- ok
ALTER SINK sales.f CONNECTOR WITH (password = 'p2'); -- refused
ALTER SINK public.f CONNECTOR WITH (properties.batch.size = 4096); -- ok
CREATE SOURCE sales.d (id int, v varchar) WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'feed') FORMAT PLAIN ENCODE JSON;
ALTER SINK d SET SINK_RATE_LIMIT = 100; -- refused
CREATE SINK sales.e AS WITH b AS (SELECT id, v FROM sales.c) SELECT id, v FROM a WITH (connector = 'blackhole');
ALTER SINK sales.e SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SINK sales.b FROM sales.g WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK public.d CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK d RENAME TO g; -- ok
SET sink_decouple = false;
CREATE SINK sales.f AS SELECT id, substring(v FROM 2) AS v FROM (SELECT id, v FROM bus) q WITH (connector = 'blackhole');
ALTER SINK f CONNECTOR WITH (commit_checkpoint_interval = 2); -- refused
SET search_path TO sales, public;
CREATE SINK sales.h AS WITH t AS (SELECT id, v FROM sales.c) SELECT id, v FROM b WITH (connector = 'blackhole');
ALTER SINK g SET PARALLELISM = 300; -- refused
ALTER SINK sales.e RENAME TO c; -- refused
SET search_path TO DEFAULT;
ALTER SINK public.g CONNECTOR WITH (commit_checkpoint_interval = 2); -- refused
DROP TABLE public.b CASCADE;
ALTER SINK sales.b SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK sales.e SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK f SET SINK_RATE_LIMIT = 100; -- ok
CREATE SINK h AS WITH b AS (SELECT id, v FROM c) SELECT id, v FROM t WITH (connector = 'blackhole');
ALTER SINK sales.f SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SINK sales.a AS SELECT x.id, y.v FROM sales.c x, bus y WHERE x.id = y.id WITH (connector = 'blackhole');
ALTER SINK sales.e SET SCHEMA public; -- ok
ALTER SINK sales.f CONNECTOR WITH (properties.security.protocol = 'plaintext'); -- refused

CREATE TABLE t (id int PRIMARY KEY, v varchar);
CREATE TABLE u (id int PRIMARY KEY, v varchar);
CREATE SCHEMA sales;
INSERT INTO t VALUES (1, 'a'), (2, 'b');
CREATE SOURCE bus (id int, v varchar) WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'feed') FORMAT PLAIN ENCODE JSON;
CREATE TABLE fed (id int PRIMARY KEY, v varchar) WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'feed') FORMAT PLAIN ENCODE JSON;
CREATE CONNECTION link WITH (type = 'kafka', properties.bootstrap.server = '127.0.0.1:19092');
ALTER SINK e RENAME TO g; -- refused
CREATE VIEW sales.d AS SELECT 1 AS id, 'x' AS v;
CREATE SINK d INTO public.t FROM public.fed;
ALTER SINK h SET SINK_RATE_LIMIT = 100; -- refused
ALTER SINK public.d SET BACKFILL_RATE_LIMIT = 100; -- ok
DROP SINK d;
CREATE SINK g FROM fed WITH (connector = 'jdbc', type = 'append-only', force_append_only = 'true', jdbc.url = 'jdbc:mysql://127.0.0.1:19999/d', user = 'u', password = 'p', table.name = 't');
ALTER SINK g SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SINK a AS SELECT id, substring(v FROM 2) AS v FROM (SELECT id, v FROM bus) q WITH (connector = 'blackhole');
CREATE SINK b INTO u FROM public.fed;
ALTER SINK a SET SCHEMA public; -- ok
DROP SOURCE bus CASCADE;
DROP TABLE u CASCADE;
SET sink_decouple = true;
CREATE SINK h INTO t FROM public.fed;
CREATE SINK d FROM sales.d WITH (connector = 'blackhole', snapshot = 'false');
ALTER SINK d CONNECTOR WITH (properties.security.protocol = 'plaintext'); -- refused
ALTER SINK public.g CONNECTOR WITH (password = 'p2'); -- ok
DROP VIEW sales.d CASCADE;
CREATE SINK f FROM public.t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK b SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK h RENAME TO h; -- refused
ALTER SINK f RENAME TO h; -- refused
CREATE VIEW sales.d AS SELECT id, v FROM fed WHERE id IN (SELECT id FROM public.fed);
ALTER SINK g SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK h CONNECTOR WITH (properties.sasl.username = 'u'); -- refused
ALTER SINK c SET PARALLELISM = 300; -- refused
CREATE SINK a AS SELECT id, v FROM public.t WITH (connector = 'blackhole');
ALTER SINK h SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SOURCE sales.a (id int, v varchar) WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'feed') FORMAT PLAIN ENCODE JSON;
ALTER SINK h SET SCHEMA public; -- ok
ALTER SINK d SET BACKFILL_RATE_LIMIT = 100; -- refused
ALTER SINK g SET BACKFILL_RATE_LIMIT = 100; -- ok
ALTER SINK public.h RENAME TO h; -- refused
SET search_path TO sales, public;
ALTER SINK g SET SINK_RATE_LIMIT = 100; -- ok
CREATE TABLE sales.c (id int PRIMARY KEY, v varchar);
ALTER SINK a SET BACKFILL_RATE_LIMIT = 100; -- ok
CREATE SINK sales.f AS SELECT x.id, y.v FROM sales.d x, fed y WHERE x.id = y.id WITH (connector = 'blackhole');
CREATE SINK e AS SELECT id, v FROM public.t WHERE id IN (SELECT id FROM public.t) WITH (connector = 'blackhole');
ALTER SINK sales.f RENAME TO e; -- refused
ALTER SINK public.a RENAME TO a; -- refused
CREATE SINK b FROM t WITH (connector = 'kafka', properties.bootstrap.server = '127.0.0.1:19092', topic = 'orders', snapshot = 'false') FORMAT PLAIN ENCODE JSON (force_append_only = 'true');
ALTER SINK public.h CONNECTOR WITH (properties.batch.size = 4096); -- refused
ALTER SINK f RENAME TO d; -- refused
ALTER SINK sales.b RENAME TO d; -- refused
ALTER SINK g SET BACKFILL_RATE_LIMIT = 100; -- ok
