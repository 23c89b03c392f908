CREATE SINK orders_out FROM orders WITH (connector = 'kafka', topic = 'orders');
CREATE SINK revenue_out FROM revenue WITH (connector = 'doris');

ALTER SINK revenue_out CONNECTOR WITH (doris.stream_load.http.timeout.ms = '30s');
ALTER SINK orders_out CONNECTOR WITH (topic = 'orders_v2');
