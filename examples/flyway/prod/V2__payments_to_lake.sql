DROP SINK payments_out;

CREATE SINK payments_out FROM payments
WITH (connector = 'iceberg', type = 'upsert', primary_key = 'id', warehouse.path = '${warehouse}', table.name = 'payments');
