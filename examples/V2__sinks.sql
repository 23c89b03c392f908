CREATE SINK orders_out FROM orders
WITH (
  connector = 'kafka',
  properties.bootstrap.server = '${KAFKA_BROKERS}',
  topic = 'orders',
  primary_key = 'id'
) FORMAT UPSERT ENCODE JSON;

CREATE SINK revenue_lake AS SELECT region, total FROM revenue
WITH (
  connector = 'iceberg',
  type = 'upsert',
  primary_key = 'region',
  warehouse.path = 's3://lake/warehouse',
  database.name = 'sales',
  table.name = 'revenue'
);

-- Go easy on the cluster while the old orders are read.
ALTER SINK orders_out SET BACKFILL_RATE_LIMIT = 5000;
