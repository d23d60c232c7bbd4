; The rules as they are usually stated, and the two statements that those of game.smt2 are the same.

(define-fun stated-bar ((a Int) (b Int)) Bool (and (<= 0 a) (<= 0 b) (<= a (div b k))))

; A horizontal cut lowers y. A vertical cut lowers z, and lowers y too if it falls within the staircase.
(define-fun stated-option ((a Int) (b Int)) Bool
  (or (and (<= 0 a) (< a y) (= b z))
      (and (<= 0 b) (< b z) (= a (smaller y (div b k))))))

(define-fun same-bars ((a Int) (b Int)) Bool (= (bar a b) (stated-bar a b)))
(define-fun same-options ((a Int) (b Int)) Bool (= (option a b) (stated-option a b)))
