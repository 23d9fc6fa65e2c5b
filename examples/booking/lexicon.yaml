format: 2
id: booking
reads: requests

slots:
  people: {required: [book_table]}
  date: {required: [book_table]}
  time: {required: [book_table]}
  seating:
    of: [book_table]
    values: {outside: [outdoors, terrace, garden], inside: [indoors]}
  reference:
    of: [cancel_booking]
    patterns: ['\b#?([A-Z]{2}-\d{4})\b']
    required: true

dimensions:
  INTENT:
    values:
      book_table:
        - I'd like to book a table
        - book a table for [two](people) on [Friday](date)
        - can we get a table for [six](people) at [8pm](time)
        - reserve a table [tomorrow](date) at [19:30](time)
        - a table for [4](people) [next Monday](date) please
        - we are [five](people) and would like to eat at [half past seven](time)
        - do you have room for [3](people) on [12 March](date) at [noon](time)
        - make a reservation for [Saturday](date)
      cancel_booking:
        - cancel my booking
        - please cancel reservation KT-2041
        - we can't come after all, drop our table
        - call off the reservation for [Sunday](date)
        - I need to cancel the booking for [tomorrow](date)
      order_taxi:
        - call me a taxi to [the station](destination)
        - I need a cab from [the hotel](origin) to [the airport](destination)
        - get us a taxi at [11pm](time)
        - order a car to [Bristol](destination) from [Bath](origin) at [9:15](time)
        - a taxi from [Mill Road](origin) please
        - send a cab to take me from [Leeds](origin) to [York](destination)
      opening_hours:
        - when are you open
        - what time do you close on [Sunday](date)
        - are you open [tomorrow](date)
        - what are your opening hours
