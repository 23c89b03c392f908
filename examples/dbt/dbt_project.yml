name: shop
profile: shop
config-version: 2
