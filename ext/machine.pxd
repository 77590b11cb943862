from libc.stdint cimport int16_t, uint32_t, uint64_t


cdef extern from "machine.h" nogil:
    int count_bits(uint32_t bits)
    int lowest_bit(uint32_t bits)
    int highest_bit(uint32_t bits)
    int nth_bit(uint32_t bits, int below)
    uint32_t gather_bits(uint32_t bits, uint32_t mask)
    uint64_t load_shared(const uint64_t* word)
    void store_shared(uint64_t* word, uint64_t value)
    uint64_t begin_reading(const uint64_t* version)
    bint has_read_whole(const uint64_t* version, uint64_t before)
    bint begin_writing(uint64_t* version)
    void end_writing(uint64_t* version)
    int16_t load_short(const int16_t* word)
    void store_short(int16_t* word, int16_t value)
    void prefetch(const void* address)
    uint64_t load_settled(const uint64_t* word)
    void store_settled(uint64_t* word, uint64_t value)
    void lock(uint64_t* word)
    void unlock(uint64_t* word)
    void* reserve_pages(size_t size)
    void release_pages(void* pages, size_t size)
