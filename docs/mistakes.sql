CREATE SINK orders_out FROM orders WITH (connector = 'kafka', topic = 'orders');

ALTER SINK orders_out CONNECTOR WITH (topic = 'orders_v2');
ALTER SINK orders_out CONNECTOR WITH ('properties.batch.size' = '65536');
ALTER SINK orders_out SET PARALELISM = 4;
ALTER FRAGMENT 21, 22 SET BACKFILL_RATE_LIMIT = 250;
