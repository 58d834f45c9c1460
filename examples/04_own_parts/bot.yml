home: .data
