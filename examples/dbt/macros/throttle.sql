{% macro throttle_clicks(rows) %}
  {% set statement %}
    ALTER SINK {{ ref('clicks_out') }} SET SINK_RATE_LIMIT = {{ rows }}
  {% endset %}
  {% do run_query(statement) %}
{% endmacro %}
