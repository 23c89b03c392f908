ALTER SINK payments_out OWNER TO ${owner};
