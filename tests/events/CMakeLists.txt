sosu_tests(events sosu_events)
target_sources(events_tests PRIVATE ../service/fake_client.cpp)
