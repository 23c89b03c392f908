CREATE TABLE payments (id BIGINT PRIMARY KEY, amount NUMERIC);

CREATE SINK payments_out FROM payments
WITH (connector = 'kafka', properties.bootstrap.server = '${brokers}', topic = 'payments', primary_key = 'id')
FORMAT UPSERT ENCODE JSON;
