CREATE TABLE orders (
  id BIGINT PRIMARY KEY,
  region VARCHAR,
  amount NUMERIC,
  placed_at TIMESTAMP WITH TIME ZONE
);

CREATE MATERIALIZED VIEW revenue AS
SELECT region, sum(amount) AS total FROM orders GROUP BY region;
