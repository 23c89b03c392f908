{{ config(materialized='table_with_connector') }}

create table {{ this }} (page varchar, clicked_at timestamptz)
