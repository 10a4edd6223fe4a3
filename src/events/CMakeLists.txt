sosu_layer(events USES sosu_service sosu_tournament)
