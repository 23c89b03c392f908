{{ config(
    materialized='sink',
    connector='kafka',
    connector_parameters={'properties.bootstrap.server': env_var('BROKERS'), 'topic': 'clicks', 'primary_key': 'page'},
    data_format='UPSERT',
    data_encode='JSON',
    format_parameters={'timestamptz.handling.mode': 'utc_string'},
    post_hook="ALTER SINK {{ this }} CONNECTOR WITH (properties.batch.size = '262144')"
) }}

select page, clicks from {{ ref('clicks') }}
