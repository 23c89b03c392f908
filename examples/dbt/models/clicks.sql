{{ config(materialized='materialized_view') }}

select page, count(*) as clicks from raw_clicks group by page
