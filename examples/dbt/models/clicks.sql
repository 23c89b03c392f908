{{ config(materialized='materialized_view') }}

select page, count(*) as clicks from {{ ref('raw_clicks') }} group by page
