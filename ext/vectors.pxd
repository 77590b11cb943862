from libc.stdint cimport int16_t, uint32_t


cdef extern from "vectors.h" nogil:
    enum: LANES
    ctypedef short Lanes  # really LANES of them

    Lanes load_lanes(const int16_t* place)
    void store_lanes(int16_t* place, Lanes lanes)
    Lanes broadcast(int16_t value)
    Lanes saturated_sum(Lanes one, Lanes other)
    Lanes rounded_product(Lanes one, Lanes other)
    Lanes larger_lanes(Lanes one, Lanes other)
    uint32_t positive_lanes(const int16_t* values)
