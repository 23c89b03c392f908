CREATE SCHEMA exports;

ALTER SINK orders_out SET SINK_RATE_LIMIT = 0;
ALTER SINK orders_out SET SCHEMA exports;
ALTER SINK exports.orders_out RENAME TO orders_kafka;
ALTER SINK exports.orders_kafka SET SINK_RATE_LIMIT = DEFAULT;
