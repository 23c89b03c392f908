-- Recorded from a running RisingWave 3.0.3: the columns that JdbcCatalog reads, in a form that PostgreSQL loads.
CREATE OR REPLACE FUNCTION pg_catalog.version() RETURNS text LANGUAGE sql
  AS $$ SELECT 'PostgreSQL 13.14.0-RisingWave-3.0.3 (unknown)' $$;
CREATE SCHEMA rw_catalog;

CREATE TABLE rw_catalog.rw_schemas (id int, name varchar, owner int);
INSERT INTO rw_catalog.rw_schemas VALUES
  (2, 'public', 1), (3, 'pg_catalog', 1), (4, 'information_schema', 1), (5, 'rw_catalog', 1), (8, 'sales', 4);

CREATE TABLE rw_catalog.rw_users (id int, name varchar, is_super boolean, is_admin boolean);
INSERT INTO rw_catalog.rw_users VALUES
  (1, 'root', true, false), (2, 'postgres', true, false), (3, 'rwadmin', true, true), (4, 'bo', false, false);

CREATE TABLE rw_catalog.rw_relations (id int, schema_id int, name varchar, relation_type varchar);
INSERT INTO rw_catalog.rw_relations VALUES
  (6, 2, 't', 'table'), (7, 2, 'u', 'table'), (9, 2, 'bus', 'source'), (11, 2, 'fed', 'table'),
  (12, 2, 'fed', 'source'), (15, 2, 'big', 'table'), (16, 2, 'one', 'view'), (17, 2, 'of_view', 'sink'),
  (19, 2, 'own', 'source'), (20, 2, 'of_own', 'sink'), (23, 2, 'of_bus', 'sink'), (26, 2, 'of_fed', 'sink'),
  (29, 8, 'f', 'sink'), (32, 2, 'c', 'sink'), (34, 8, 'd', 'sink'), (37, 2, 'g', 'sink'), (40, 2, 'e', 'sink'),
  (42, 8, 'h', 'sink'), (45, 2, 'slow', 'sink');

CREATE TABLE rw_catalog.rw_sinks (id int, schema_id int, name varchar, connector varchar, owner int, connection_id int, connector_props jsonb);
INSERT INTO rw_catalog.rw_sinks VALUES
  (17, 2, 'of_view', 'BLACKHOLE', 4, NULL, '{"connector": {"type": "plaintext", "value": "blackhole"}}'),
  (20, 2, 'of_own', 'BLACKHOLE', 1, NULL, '{"connector": {"type": "plaintext", "value": "blackhole"}}'),
  (23, 2, 'of_bus', 'BLACKHOLE', 4, NULL, '{"connector": {"type": "plaintext", "value": "blackhole"}}'),
  (26, 2, 'of_fed', 'BLACKHOLE', 4, NULL, '{"connector": {"type": "plaintext", "value": "blackhole"}}'),
  (29, 8, 'f', 'BLACKHOLE', 1, NULL, '{"connector": {"type": "plaintext", "value": "blackhole"}}'),
  (32, 2, 'c', 'BLACKHOLE', 4, NULL, '{"connector": {"type": "plaintext", "value": "blackhole"}}'),
  (34, 8, 'd', 'TABLE', 1, NULL, '{"connector": {"type": "plaintext", "value": "table"}}'),
  (37, 2, 'g', 'BLACKHOLE', 4, NULL, '{"connector": {"type": "plaintext", "value": "blackhole"}}'),
  (40, 2, 'e', 'BLACKHOLE', 1, NULL, '{"connector": {"type": "plaintext", "value": "blackhole"}}'),
  (42, 8, 'h', 'KAFKA', 1, NULL, '{"topic": {"type": "plaintext", "value": "orders"}, "connector": {"type": "plaintext", "value": "kafka"}, "properties.bootstrap.server": {"type": "plaintext", "value": "127.0.0.1:19092"}}'),
  (45, 2, 'slow', 'KAFKA', 1, NULL, '{"topic": {"type": "plaintext", "value": "orders"}, "connector": {"type": "plaintext", "value": "kafka"}, "properties.bootstrap.server": {"type": "plaintext", "value": "127.0.0.1:19092"}}');

CREATE TABLE rw_catalog.rw_sink_decouple (sink_id int, is_decouple boolean);
INSERT INTO rw_catalog.rw_sink_decouple VALUES
  (17, false), (20, false), (23, false), (26, false), (29, false), (32, false), (34, false), (37, false),
  (40, false), (42, true), (45, true);

CREATE TABLE rw_catalog.rw_connections (id int, schema_id int, name varchar, connection_params varchar);
INSERT INTO rw_catalog.rw_connections VALUES
  (14, 2, 'link', '{"properties.bootstrap.server":"127.0.0.1:19092"}');

CREATE TABLE rw_catalog.rw_secrets (id int, schema_id int, name varchar);

CREATE TABLE rw_catalog.rw_streaming_jobs (id int, max_parallelism int, status varchar);
INSERT INTO rw_catalog.rw_streaming_jobs VALUES
  (6, 256, 'CREATED'), (7, 256, 'CREATED'), (9, 256, 'CREATED'), (11, 256, 'CREATED'), (15, 256, 'CREATED'),
  (17, 256, 'CREATED'), (20, 256, 'CREATED'), (23, 256, 'CREATED'), (26, 256, 'CREATED'), (29, 256, 'CREATED'),
  (32, 256, 'CREATED'), (34, 256, 'CREATED'), (37, 256, 'CREATED'), (40, 256, 'CREATED'), (42, 256, 'CREATED'),
  (45, 256, 'CREATING');

CREATE TABLE rw_catalog.rw_fragments (fragment_id int, table_id int, flags varchar[], max_parallelism int, parallelism_policy varchar);
INSERT INTO rw_catalog.rw_fragments VALUES
  (1, 6, '{MVIEW,UPSTREAM_SINK_UNION}', 256, 'inherit(bounded(4))'),
  (2, 6, '{SOURCE,DML}', 256, 'inherit(bounded(4))'),
  (3, 7, '{MVIEW,UPSTREAM_SINK_UNION}', 256, 'inherit(bounded(4))'),
  (4, 7, '{SOURCE,DML}', 256, 'inherit(bounded(4))'), (5, 9, '{SOURCE}', 256, 'inherit(bounded(4))'),
  (6, 11, '{MVIEW,UPSTREAM_SINK_UNION}', 256, 'inherit(bounded(4))'),
  (7, 11, '{SOURCE}', 256, 'inherit(bounded(4))'), (8, 11, '{SOURCE,DML}', 256, 'inherit(bounded(4))'),
  (9, 15, '{MVIEW,UPSTREAM_SINK_UNION}', 256, 'inherit(bounded(4))'),
  (10, 15, '{SOURCE,DML}', 256, 'inherit(bounded(4))'), (11, 17, '{SINK,VALUES}', 1, 'single'),
  (12, 20, '{SOURCE,SINK}', 256, 'inherit(bounded(8))'),
  (13, 23, '{SINK,SOURCE_SCAN}', 256, 'upstream_fragment([5])'),
  (14, 26, '{SINK,STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (15, 29, '{SINK,STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (16, 32, '{SINK,VALUES}', 1, 'single'), (17, 34, '{SOURCE,SINK}', 256, 'inherit(bounded(8))'),
  (18, 37, '{SINK,STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))'),
  (19, 40, '{SINK,VALUES}', 1, 'single'), (20, 42, '{SINK,STREAM_SCAN}', 256, 'upstream_fragment([9])'),
  (21, 45, '{SINK,STREAM_SCAN,SNAPSHOT_BACKFILL_STREAM_SCAN}', 256, 'inherit(bounded(8))');

CREATE TABLE rw_catalog.rw_depend (objid int, refobjid int);
INSERT INTO rw_catalog.rw_depend VALUES
  (6, 34), (17, 16), (20, 19), (23, 9), (26, 11), (29, 6), (34, 19), (37, 11), (40, 16), (42, 15);
