-- rw-alter: snapshot 1
-- Not for running. Use it with: check --context FILE --target 3.0.3 --history complete
-- Sources and tables name their connections.
CREATE USER "deploy";
CREATE USER "postgres";
CREATE USER "reader";
CREATE USER "root";
CREATE USER "rwadmin" WITH ADMIN;
CREATE SCHEMA "Ops";
CREATE SCHEMA "sales";
CREATE CONNECTION "public"."bus" WITH (
  properties.bootstrap.server = unknown(),
  properties.security.protocol = 'plaintext'
);
CREATE TABLE "public"."t" ();
CREATE INDEX "by_v" ON "public"."t";
CREATE SUBSCRIPTION "public"."changes" FROM "public"."t";
CREATE SOURCE "public"."clicks";
CREATE MATERIALIZED VIEW "public"."click_counts" AS SELECT FROM "public"."clicks";
CREATE TABLE "public"."merged" ();
CREATE VIEW "public"."recent" AS SELECT FROM "public"."t";
CREATE MATERIALIZED VIEW "public"."totals" AS SELECT FROM "public"."t";
CREATE MATERIALIZED VIEW "sales"."grand" AS SELECT FROM "public"."t";
SET sink_decouple = true;
SET streaming_max_parallelism = 256;
CREATE SINK "Ops"."Audit Log" FROM "public"."t" WITH (
  connector = 'jdbc',
  force_append_only = unknown(),
  jdbc.url = unknown(),
  password = unknown(),
  table.name = unknown(),
  type = unknown(),
  user = unknown()
);
ALTER SINK "Ops"."Audit Log" OWNER TO "root";
SET sink_decouple = false;
CREATE SINK "public"."constant" AS SELECT WITH (
  connector = 'blackhole',
  has_backfill = 'false'
);
ALTER SINK "public"."constant" OWNER TO "root";
SET sink_decouple = true;
CREATE SINK "public"."events_out" FROM "public"."t" WITH (
  connector = 'pulsar',
  routing_mode = 'single',
  service.url = unknown(),
  topic = unknown()
);
ALTER SINK "public"."events_out" OWNER TO "root";
SET sink_decouple = false;
CREATE SINK "public"."from_clicks" FROM "public"."clicks" WITH (
  connector = 'blackhole'
);
ALTER SINK "public"."from_clicks" OWNER TO "root";
CREATE SINK "public"."hole" FROM "public"."totals" WITH (
  connector = 'blackhole'
);
ALTER SINK "public"."hole" OWNER TO "rwadmin";
CREATE SINK "public"."into_merged" INTO "public"."merged" FROM "public"."t";
ALTER SINK "public"."into_merged" OWNER TO "root";
CREATE SINK "public"."joined" AS SELECT FROM "public"."by_v", "public"."t", "public"."totals" WITH (
  connector = 'blackhole'
);
ALTER SINK "public"."joined" OWNER TO "root";
SET sink_decouple = true;
CREATE SINK "public"."orders_out" FROM "public"."t" WITH (
  connector = 'kafka',
  properties.bootstrap.server = unknown(),
  properties.enable.idempotence = 'true',
  properties.sasl.password = unknown(),
  topic = unknown()
);
ALTER SINK "public"."orders_out" OWNER TO "root";
CREATE SINK "public"."via_bus" FROM "public"."t" WITH (
  connector = 'kafka',
  connection = "public"."bus",
  properties.bootstrap.server = unknown(),
  properties.security.protocol = 'plaintext',
  topic = unknown()
);
ALTER SINK "public"."via_bus" OWNER TO "root";
SET streaming_max_parallelism = 1024;
CREATE SINK "public"."wide" FROM "public"."t" WITH (
  connector = 'blackhole'
);
ALTER SINK "public"."wide" OWNER TO "deploy";
SET sink_decouple = false;
SET streaming_max_parallelism = 16;
CREATE SINK "sales"."direct" FROM "public"."t" WITH (
  connector = 'kafka',
  properties.bootstrap.server = unknown(),
  topic = unknown()
);
ALTER SINK "sales"."direct" OWNER TO "root";
SET sink_decouple = true;
SET streaming_max_parallelism = 256;
CREATE SINK "sales"."orders_out" FROM "public"."t" WITH (
  connector = 'iceberg',
  catalog.type = unknown(),
  commit_checkpoint_interval = '60',
  create_table_if_not_exists = unknown(),
  database.name = unknown(),
  force_append_only = unknown(),
  s3.access.key = unknown(),
  s3.endpoint = unknown(),
  s3.region = unknown(),
  s3.secret.key = unknown(),
  table.name = unknown(),
  type = unknown(),
  warehouse.path = unknown()
);
ALTER SINK "sales"."orders_out" OWNER TO "root";
SET session_authorization = 'root';
SET sink_decouple = DEFAULT;
SET streaming_max_parallelism = DEFAULT;
SET search_path = '"$user", public';
