{% macro throttle_clicks(rows) %}
  ALTER SINK {{ ref('clicks_out') }} SET SINK_RATE_LIMIT = {{ rows }}
{% endmacro %}
